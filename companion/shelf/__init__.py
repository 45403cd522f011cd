"""People's own games: a TOML file that combines the tools, and never runs code."""
