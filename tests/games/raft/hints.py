from companion.kit.masking import secrets_in

EXTRA = [(2, {"custom_river": "...........\n" + "^^#^^~~#..#\n" * 53, "markers": 9}), (2, {"custom_river": "... #~#"})]


def pools(game):
    """Each paddler's cards stay their own, and a hand must go on holding the card that was sealed from it."""
    sealed = {secret.seen_by[0] for secret in secrets_in(game.phase) if secret}
    return [[game.decks[seat]] if seat in sealed else [game.hands[seat], game.decks[seat]] for seat in game.seats]
