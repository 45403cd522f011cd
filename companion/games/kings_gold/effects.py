"""What events, decrees and quest cards do, and how a fight comes out."""

from collections.abc import Sequence

from companion.games.kings_gold.cards import CASTLE, WEAKNESS, Quest, Trouble, Work
from companion.games.kings_gold.court import HERO, Clash, Court
from companion.games.kings_gold.realm import Monster
from companion.games.kings_gold.wording import sentence
from companion.kit import counted, listed


def befall(game: Court, event: Trouble) -> None:
    game.king.gold = max(0, game.king.gold - event.tax)
    game.hero.gold = max(0, game.hero.gold - event.rob)
    game.hero.pace -= event.mire
    if event.raze and game.realm.buildings:
        place, work = game.realm.buildings.popitem()
        game.say(f"The {work.name} at the {game.realm[place].name} burns down.")
    if event.advance:
        _advance(game, [monster for monster in game.realm.monsters if _is_called(monster, event)])


def _is_called(monster: Monster, event: Trouble) -> bool:
    match event.advance:
        case "unpriced":
            return not monster.bounty
        case "unseen":
            return monster.face is None
    return True


def _advance(game: Court, monsters: list[Monster]) -> None:
    realm, leaving = game.realm, {monster.place for monster in monsters}
    walls = [place for place, work in realm.buildings.items() if work.wall and place in leaving]
    for place in walls:
        game.say(f"The {realm.buildings.pop(place).name} at the {realm[place].name} holds them back, and falls.")
    for monster in monsters:
        if monster.place not in walls:
            monster.place = realm[monster.place].toward
            game.say(sentence(f"{monster.name} advances to the {realm[monster.place].name}"))
            game.cue("warning")
    if invaders := realm.monsters_at(CASTLE):
        names = listed(f"the {monster.flip().name}" for monster in invaders)
        game.finish([], f"The Castle falls to {names} in round {game.round}.", "castle taken")


def _drive_back(game: Court) -> None:
    for monster in game.realm.threats[:1]:
        if behind := game.realm.behind(monster.place):
            monster.place = behind.id
            game.say(sentence(f"{monster.name} is driven back to the {behind.name}"))


def proclaim(game: Court, decree: Work) -> None:
    match decree.decree:
        case "levy":
            game.king.gold += decree.amount
        case "gift":
            game.hero.gold += decree.amount
        case "repel":
            _drive_back(game)
        case "summon":
            game.hero.place = CASTLE
        case "council":
            game.king.hand.items += game.king.deck.draw(decree.amount, game.chance)


def would_help(game: Court, card: Quest) -> bool:
    """Whether playing the card for its use would do anything now."""
    match card.use:
        case "track":
            return any(monster.face is None for monster in game.realm.monsters)
        case "snare":
            return any(game.realm.behind(monster.place) for monster in game.realm.threats[:1])
    return bool(card.use)


def employ(game: Court, card: Quest) -> None:
    match card.use:
        case "train" | "travel" | "fame":
            game.hero.feats.append(card)
            return
        case "ride":
            game.hero.pace += card.amount
        case "purse":
            game.hero.gold += card.amount
        case "snare":
            _drive_back(game)
        case "track":
            monster = next(each for each in game.realm.threats if each.face is None)
            face = monster.flip()
            game.say(f"Monster {monster.letter} is the {face.name}, with power {face.power}.")
    game.hero.discards.items.append(card)


def fight(game: Court, monster: Monster, cards: Sequence[Quest]) -> None:
    """The cards are already spent when the monster turns over."""
    hero, foe = game.hero, monster.flip()
    exploited = bool(foe.weak_to) and any(card.kind == foe.weak_to for card in cards)
    strength = sum(card.strength for card in cards) + game.bonus_at(monster.place) + WEAKNESS * exploited
    game.clash = Clash(foe, strength)
    game.show((len(cards), strength))
    game.cue("reveal")
    game.say(
        f"{game.name(HERO)} fights with {counted(len(cards), 'card')}: strength {strength} "
        f"against the {foe.name}, with power {foe.power}."
    )
    if exploited:
        game.say(f"Its weakness to {foe.weak_to} gave you {WEAKNESS} of that.", to=[HERO])
    if not game.clash.won:
        stolen = min(hero.gold, foe.steals)
        hero.gold, hero.place = hero.gold - stolen, CASTLE
        game.say(f"{game.name(HERO)} flees to the Castle{f', robbed of {stolen} gold' if stolen else ''}.")
        game.cue("bad")
        return
    game.realm.monsters.remove(monster)
    game.slain.append(foe)
    hero.level += 1
    hero.gold += (prize := monster.bounty + foe.hoard)
    game.say(f"The {foe.name} is slain! {game.name(HERO)} reaches level {hero.level}, and gains {prize} gold.")
    game.cue("good")
    if foe.overlord:
        game.finish(
            game.seats, f"The {foe.name} is slain in round {game.round}. The kingdom is saved!", "overlord slain"
        )
