def pools(game):
    return [[game.pile, *game.hands], game.quests]
