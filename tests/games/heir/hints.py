EXTRA = [
    (3, {"longer": "yes", "fights": "3"}),
    (4, {"bloody": "yes", "fights": "3"}),
    (5, {"longer": "yes", "bloody": "yes", "fights": "3"}),
    (6, {"longer": "yes", "bloody": "yes"}),
]


def pools(game):
    """A Payment stays put: it could only ever have been a Treasure."""
    return [
        [game.hoard.pile, *game.hands],
        [game.attack_deck.pile, *game.attacks],
        [game.defense_deck.pile, *game.defenses],
    ]
