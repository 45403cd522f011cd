from companion.kit.masking import secrets_in


def pools(game):
    """A card stays in its own deck, and a sealed choice in its own vote."""
    return [list(secrets_in(piece)) for piece in game.pieces]
