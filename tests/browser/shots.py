"""Pictures of a game on the page: `python -m tests.browser.shots raft --out /tmp/shots`."""

import io
from pathlib import Path

import click
from PIL import Image, ImageDraw

from tests.browser.autoplay import Autoplay
from tests.browser.phone import catch_up, scrolls_sideways
from tests.browser.room import NAMES, PHONE, TV, Room, chromium

MOST_STEPS = 1500
ACROSS = 5
TALLEST = 1500
HIDDEN_HEIGHT = """() => {
    const board = document.querySelector(".board"), log = board.querySelector(".log");
    return board.scrollHeight - board.clientHeight - Math.max(0, (log?.offsetHeight ?? 0) - 70);
}"""


def picture_of(page):
    page.evaluate("Promise.all([...document.querySelectorAll('use')].map((use) => fetch(use.href.baseVal)))")
    return Image.open(io.BytesIO(page.screenshot()))


def phone_picture(page, width, whole):
    """With `whole`, the phone is made as tall as the board."""
    if whole and (hidden := page.evaluate(HIDDEN_HEIGHT)) > 0:
        page.set_viewport_size({"width": width, "height": min(TALLEST, PHONE[1] + hidden)})
    picture = picture_of(page)
    page.set_viewport_size({"width": width, "height": PHONE[1]})
    return picture


def contact_sheet(pictures):
    width, height = pictures[0][1].width + 12, max(picture.height for _, picture in pictures) + 24
    sheet = Image.new("RGB", (width * len(pictures), height), "#555")
    for place, (title, picture) in enumerate(pictures):
        sheet.paste(picture, (place * width + 6, 20))
        ImageDraw.Draw(sheet).text((place * width + 8, 3), title, font_size=13)
    return sheet


def moments(autoplay, skip):
    """(title, player to look as) the first time that each kind of phase comes up."""
    seen = set()
    for step in range(MOST_STEPS):
        game = autoplay.game
        turn = None if game.result else autoplay.next_move()
        player = turn[0] if turn else autoplay.players[0]
        title = "Result" if game.result else type(game.phase).__name__
        if title not in seen and (step >= skip or game.result):
            seen.add(title)
            yield title, player
        if turn:
            autoplay.make(*turn)
        elif game.result or not autoplay.pass_time():
            return


@click.command()
@click.argument("game")
@click.option("--out", type=click.Path(path_type=Path), required=True)
@click.option("--players", type=int)
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE")
@click.option("--width", default=PHONE[0])
@click.option("--skip", default=0, help="Play this many steps before the first picture.")
@click.option("--whole", is_flag=True, help="Stretch the phone to show the whole board.")
@click.option("--pick", is_flag=True, help="Tap a card or spot first, where there is one.")
def shots(game, out, players, options, width, skip, whole, pick):
    """Saves each kind of phase as the awaited player sees it, and the TV's view of the last one and of the end."""
    out.mkdir(parents=True, exist_ok=True)
    with chromium() as browser, Room(browser) as room:
        rulebook = room.games[game]
        fewest, most = rulebook.players
        pairs = (option.split("=", 1) for option in options)
        values = {name: int(v) if rulebook.options[name].form(name).kind == "number" else v for name, v in pairs}
        autoplay = Autoplay(room, game, room.join(*NAMES[: players or max(1, fewest, min(most, 3))]), values)
        phone, pictures, televised = room.blank_page(size=(width, PHONE[1])), [], {}
        television = room.blank_page(size=TV)
        for title, player in moments(autoplay, skip):
            room.sign_in(phone, player)
            phone.goto(room.address)
            catch_up(phone, room, autoplay.id)
            if pick and (things := phone.locator(".slot.live, .spot")).count():
                things.last.click()
            if spilling := scrolls_sideways(phone):
                click.echo(f"{title} is too wide in {spilling}")
            pictures.append((title, phone_picture(phone, width, whole)))
            television.goto(room.address)
            catch_up(television, room, autoplay.id)
            televised["tv-end" if title == "Result" else "tv"] = picture_of(television)
            television.goto("about:blank")
            phone.goto("about:blank")
    sheets = {str(n // ACROSS + 1): contact_sheet(pictures[n : n + ACROSS]) for n in range(0, len(pictures), ACROSS)}
    for name, picture in (sheets | televised).items():
        picture.save(path := out / f"{game}-{name}.png")
        click.echo(path)


if __name__ == "__main__":
    shots()
