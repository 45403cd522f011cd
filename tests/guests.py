"""Guests who know nothing of any game: they answer offers from their frames, at random."""

WORDS = ("d6", "2d8", "d20+1")
"""Each is a fair word, name and throw of dice."""


def random_answer(field, luck):
    values = [option["value"] for option in field.get("options", ())]
    match field["kind"]:
        case "one":
            return luck.choice(values)
        case "many":
            return luck.sample(values, luck.randint(field["min"], field["max"]))
        case "number":
            return luck.randint(field["min"], min(field["max"], field["min"] + 20))
        case "text":
            return luck.choice(WORDS)


def random_move(match, luck, *, aside=False):
    """The body of a move, or with `aside` of a change of mind or an undo. None if this frame offers none."""
    moves = [offer for offer in match["offers"] if offer["kind"] == "move"]
    asides = [offer for offer in match["offers"] if offer["kind"] == "revise" or offer["id"] == "undo"]
    if offers := asides if aside else moves:
        offer = luck.choice(offers)
        values = {field["name"]: random_answer(field, luck) for field in offer["fields"]}
        return {"offer": offer["id"], "ticket": offer["ticket"], "values": values}
    return None


def quick_options(listing):
    return {option["name"]: 0 for option in listing["options"] if option["name"] == "countdown"}


def seats_for(listing):
    return min(listing["players"]["max"], max(2, listing["players"]["min"]))
