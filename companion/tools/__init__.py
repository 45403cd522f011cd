"""One package a tool. Tools are built on the kit exactly as games are, and run beside them."""
