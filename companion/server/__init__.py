"""HTTP: Flask for pages and commands, and one native route for the event stream."""
