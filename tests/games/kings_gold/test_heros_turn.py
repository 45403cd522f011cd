"""Buying, moving, fighting and winning."""

import pytest

from companion.games.kings_gold.court import HERO, KING
from companion.kit import Refused
from tests.games.kings_gold.positions import (
    gold,
    heros_draw,
    heros_move,
    kings_turn,
    monster,
    next_round,
    places,
    quest,
    weapons,
    work,
)


def names(pile):
    return [card.name for card in pile.items]


def fight(hand, foe, **realm):
    match = heros_move(hand, monsters=[foe], **realm)
    match.play(HERO, "travel", place=foe.place)
    match.play(HERO, "fight-1", cards=[card.id for card in hand])
    return match


def test_the_hero_pays_for_some_cards_keeps_the_free_ones_and_discards_the_rest():
    match = heros_draw([quest("Axe", cost=2), quest("Bow", cost=2), quest("Club")], gold=3)
    match.play(HERO, "buy", drawn="axe")
    assert list(match.offers(HERO)) == ["done"]
    match.play(HERO, "done")
    hero = match.game.hero
    assert (names(hero.hand), names(hero.discards), hero.gold) == (["Axe", "Club"], ["Bow"], 1)
    assert not any(name in line for name in ("Axe", "Bow", "Club") for line in match.log(KING))


def test_a_hero_who_can_keep_nothing_is_still_asked_so_that_the_king_cannot_tell():
    match = heros_draw([])
    assert (match.waiting, list(match.offers(HERO))) == ([HERO], ["done"])


@pytest.mark.parametrize(
    ("level", "buildings", "for_sale"),
    [(1, {}, ["club"]), (2, {}, ["club", "lance"]), (0, {"bog": work("Blacksmith")}, ["club", "sword"])],
)
def test_a_card_may_need_a_level_or_a_building(level, buildings, for_sale):
    drawn = [quest(cost=1), quest("Lance", cost=1, level=2), quest("Sword", cost=1, needs="Blacksmith")]
    assert heros_draw(drawn, 9, level, buildings=buildings).options(HERO, "buy", "drawn") == for_sale


def test_a_free_card_must_meet_its_requirement_too():
    match = heros_draw([quest(level=1)])
    match.play(HERO, "done")
    assert names(match.game.hero.hand) == []


def test_buildings_give_a_wage_more_draws_and_a_discount_that_stops_at_one_gold():
    drawn = [quest("Axe", cost=3), quest("Bow", cost=1)]
    match = heros_draw(drawn, gold=3, buildings={"bog": work(wage=1, draws=1, discount=1)})
    assert len(match.game.hero.drawn) == 4
    match.play(HERO, "buy", drawn="axe")
    match.play(HERO, "buy", drawn="bow")
    assert match.game.hero.gold == 3 + 1 - 2 - 1


def test_the_discards_are_reshuffled_when_the_quest_deck_runs_out():
    match = kings_turn(played=True)
    match.game.hero.pile.items, match.game.hero.discards.items = weapons(1), weapons(2, 2, 2)
    match.play(KING, "end")
    hero = match.game.hero
    assert (names(hero.drawn), names(hero.pile), names(hero.discards)) == (["S1", "S2", "S2"], ["S2"], [])


def test_the_hero_moves_two_steps_by_road_or_footpath_and_may_pass_monsters():
    match = heros_move(at="cave", monsters=[monster("pass")])
    assert match.options(HERO, "travel", "place") == ["quarry", "pass", "ford"]
    with pytest.raises(Refused, match="must be"):
        match.play(HERO, "travel", place="castle")
    match.play(HERO, "travel", place="ford")
    assert (match.facts["hero_at"], match.facts["round"]) == ("ford", 2)


def test_stables_take_him_further():
    assert "cave" in heros_move(buildings={"bog": work(steps=1)}).options(HERO, "travel", "place")


@pytest.mark.parametrize(
    ("use", "now", "next_turn"),
    [
        ("ride", (3, 3, 0, 0), (2, 3, 0, 0)),
        ("travel", (3, 3, 0, 0), (3, 3, 0, 0)),
        ("fame", (2, 4, 0, 0), (2, 4, 0, 0)),
        ("train", (2, 3, 1, 0), (2, 3, 1, 0)),
        ("purse", (2, 3, 0, 1), (2, 3, 0, 1)),
    ],
)
def test_a_ride_lasts_a_turn_and_a_feat_for_good(use, now, next_turn):
    def standing(game):
        return game.steps, game.draws, game.bonus_at("cave"), game.hero.gold

    match = heros_move([quest(use=use, amount=1)])
    match.play(HERO, "use", card="club")
    assert (standing(match.game), names(match.game.hero.hand)) == (now, [])
    assert standing(next_round(match).game) == next_turn


def test_a_tracker_turns_up_the_foremost_monster_and_a_snare_drives_it_back():
    hand = [quest("Tracker", use="track"), quest("Snare", use="snare")]
    match = heros_move(hand, monsters=[monster("cave"), monster("ford", "B")])
    match.play(HERO, "use", card="tracker")
    match.play(HERO, "use", card="snare")
    assert [bool(each.face) for each in match.game.realm.monsters] == [False, True]
    assert places(match) == ["cave", "reeds"]


def test_a_card_that_would_do_nothing_is_not_offered():
    assert "use" not in heros_move([quest(), quest("Tracker", use="track"), quest("Snare", use="snare")]).offers(HERO)


def test_two_and_four_kill_power_five_for_its_bounty_and_a_level():
    match = fight(weapons(2, 4), monster("ford", bounty=3))
    assert (places(match), gold(match)[HERO], match.facts["level"], match.facts["hero_at"]) == ([], 3, 1, "ford")


def test_two_and_three_only_tie_so_the_hero_flees_and_the_bounty_stays():
    match = fight(weapons(2, 3), monster("ford", bounty=3))
    (foe,) = match.game.realm.monsters
    assert (foe.face.name, foe.bounty, match.result) == ("Ogre", 3, None)
    assert (match.facts["hero_at"], match.facts["level"], names(match.game.hero.hand)) == ("castle", 0, [])


def test_the_king_is_told_the_total_but_not_the_cards():
    told = " ".join(fight([quest("Longbow", strength=4, kind="bow")], monster("ford", weak_to="bow")).log(KING))
    assert "strength 6 against the Ogre, with power 5" in told
    assert "bow" not in told


@pytest.mark.parametrize(("kinds", "slain"), [(["bow", "bow"], True), (["steel", "bow"], True), (["steel", ""], False)])
def test_a_weakness_adds_two(kinds, slain):
    hand = [quest(f"Card {n}", strength=2, kind=kind) for n, kind in enumerate(kinds)]
    assert fight(hand, monster("ford", weak_to="bow")).facts["level"] == slain
    assert fight(hand, monster("ford", weak_to="bow", power=6)).facts["level"] == 0


@pytest.mark.parametrize(
    ("site", "reach", "slain"),
    [("ford", "here", 1), ("bog", "here", 0), ("bog", "road", 1), ("cave", "road", 0), ("cave", "realm", 1)],
)
def test_a_building_lends_strength_within_its_reach(site, reach, slain):
    assert fight(weapons(5), monster("ford"), buildings={site: work(strength=1, reach=reach)}).facts["level"] == slain


def test_a_hoard_adds_to_the_bounty():
    assert gold(fight(weapons(6), monster("ford", bounty=1, hoard=2)))[HERO] == 3


def test_he_must_fight_where_he_stops_but_may_commit_nothing_and_a_thief_robs_him():
    match = heros_move(weapons(9), at="ford", monsters=[monster("ford", steals=3)])
    match.game.hero.gold = 2
    match.play(HERO, "stay")
    assert list(match.offers(HERO)) == ["fight-1", "fight-unarmed"]
    with pytest.raises(Refused):
        match.play(HERO, "fight-1", cards=[])
    match.play(HERO, "fight-unarmed", monster="A")
    assert (gold(match)[HERO], names(match.game.hero.hand), match.facts["hero_at"]) == (0, ["S9"], "castle")


def test_he_fights_a_crowd_one_at_a_time_until_he_flees():
    match = heros_move(weapons(6), monsters=[monster("ford", letter) for letter in "ABC"])
    match.play(HERO, "travel", place="ford")
    match.play(HERO, "fight-2", cards=["s6"])
    assert (list(match.facts["monsters"]), match.facts["round"]) == (["A", "C"], 1)
    assert list(match.offers(HERO)) == ["fight-unarmed"]
    match.play(HERO, "fight-unarmed", monster="A")
    assert (match.game.realm.monsters[1].face, match.facts["round"]) == (None, 2)


def test_slaying_the_overlord_wins_at_once():
    result = fight(weapons(6), monster("ford", overlord=True)).result
    assert (result.winners, result.ending) == ((KING, HERO), "overlord slain")


@pytest.mark.parametrize(("round", "winners"), [(14, None), (15, (KING, HERO))])
def test_they_win_after_the_heros_fifteenth_turn(round, winners):
    match = heros_move(monsters=[monster("ford")])
    match.game.round = round
    result = next_round(match).result
    assert (result and result.winners) == winners


@pytest.mark.parametrize(("hand", "caption", "line"), [([6], "Slain", "Won\t6 v 5"), ([5], "It stands", "Fled\t5 v 5")])
def test_a_fight_stays_on_show_through_the_kings_next_turn(hand, caption, line):
    match = fight(weapons(*hand), monster("ford"))
    (staged,) = (widget for widget in match.view(None) if getattr(widget, "staged", False))
    assert (staged.cards[1].caption, match.glance.lines[2]) == (caption, line)
    match.play(KING, "build", card="hut", place="bog")
    match.play(KING, "end")
    assert line not in match.glance.lines
