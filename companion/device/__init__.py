"""The box itself. `drawing`, `menus` and `console` are pure; the other modules touch pins, buses and ports."""
