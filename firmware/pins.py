"""How the paddle is wired, in the Pico's GP numbers."""

ROWS = (2, 3, 4, 5)
COLUMNS = (6, 7, 8)
LED = 15

LAYOUT = ("123", "456", "789", "*0#")
