def pools(game):
    """A Payment stays put: it could only ever have been a Treasure."""
    return [
        [game.hoard.pile, *game.hands],
        [game.attack_deck.pile, *game.attacks],
        [game.defense_deck.pile, *game.defenses],
    ]
