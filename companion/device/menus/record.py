"""The record of finished matches, a look back through one, and starting a new evening."""

from collections.abc import Iterator
from functools import partial

from companion.device.drawing.canvas import Canvas
from companion.device.drawing.foot import Hints
from companion.device.drawing.glances import draw_glance
from companion.device.drawing.lists import Entry
from companion.device.menus import wording
from companion.device.menus.screens import Menu, Message, Question, Reader
from companion.device.menus.stage import Screen, Stage
from companion.table.record import RecordFrame

LEAP = 10


def open_record(stage: Stage) -> None:
    record = stage.table.record.frame()

    def look_back(match_id: str) -> None:
        stage.open(LookingBack(stage, match_id))

    if not record.matches:
        stage.open(Message(stage, "No match has finished yet."))
        return
    wins = Reader(stage, "Wins", partial(_wins, record))
    entries = [Entry("Who has won\t›", partial(stage.open, wins), "By player, and by game.")]
    entries += [Entry(match.title, partial(look_back, match.id), match.summary, match.id) for match in record.matches]
    stage.open(Menu(stage, "Record, newest first", lambda: entries))


def ask_new_evening(stage: Stage) -> None:
    def begin() -> None:
        stage.table.people.new_evening()
        stage.show(None)

    text = "Everyone leaves, and the code changes. Matches are put aside."
    stage.open(Question(stage, "New evening?", text, "Clear", begin))


def _wins(record: RecordFrame) -> Iterator[str]:
    for player in record.players:
        yield f"{player.name}\t{player.wins} of {player.played}"
    for game in record.games:
        yield f"# {game.title}"
        yield f"Played\t{game.played}"
        yield from (f"{name}\t{wins}" for name, wins in game.wins.items())


class LookingBack(Screen):
    """The knob runs through a finished match, as the table saw it."""

    def __init__(self, stage: Stage, match_id: str) -> None:
        super().__init__(stage)
        self._at = partial(stage.table.record.look_back, match_id)
        self._then = self._at(1)

    def draw(self, canvas: Canvas) -> None:
        draw_glance(canvas, self._then.glance, self._then.match, elapsed=None)

    def hints(self) -> Hints:
        leap = {"go": f"+{LEAP}"} if self._then.steps > LEAP else {}
        return {"turn": f"{self._then.step}/{self._then.steps}", "ok": "Log", **leap, "back": "Back"}

    def turn(self, step: int) -> None:
        self._then = self._at((self._then.step - 1 + step) % self._then.steps + 1)

    def go(self) -> None:
        self.turn(min(LEAP, self._then.steps - self._then.step) or 1)

    def ok(self) -> None:
        self.stage.open(Reader(self.stage, "Log, newest first", lambda: wording.of_log(self._then.match)))
