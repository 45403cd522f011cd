"""Faults that whoever runs the box must mend."""


class Trouble(Exception):
    """The message is one line that says what happened and what to do. A command prints it, with no traceback."""
