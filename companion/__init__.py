"""A small box for the middle of a board-game table: it keeps time, secrets and count."""
