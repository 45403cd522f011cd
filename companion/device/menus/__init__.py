"""What the box shows, and what each press does. It knows no game: all comes from frames."""
