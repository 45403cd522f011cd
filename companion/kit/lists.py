"""Lists that people type into an option."""

import re

from companion.kit.refusal import Refused


def entries_in(typed: str, longest: int = 40) -> list[str]:
    """One to a line; or, all on one line, split by commas or semicolons."""
    entries = [entry for part in re.split("\n" if "\n" in typed else "[,;]", typed) if (entry := part.strip())]
    for entry in entries:
        if len(entry) > longest:
            raise Refused(f'"{entry[:20]}…" is too long. Keep each entry to {longest} characters.')
    return entries


def with_copies(entries: list[str], most: int) -> list[str]:
    """ "Wolf x2" and "2x Wolf" are each two wolves."""
    things: list[str] = []
    for entry in entries:
        found = re.fullmatch(r"(?P<name>.+?) (?:[xX×*] ?)(?P<count>\d{1,6})", entry) or re.fullmatch(
            r"(?P<count>\d{1,6}) ?[xX×*] (?P<name>.+)", entry
        )
        name, count = (found["name"], int(found["count"])) if found else (entry, 1)
        if not count:
            raise Refused(f'"{entry}" is none at all. Leave it out.')
        if len(things) + count > most:
            raise Refused(f"That makes more than {most}, which is the limit.")
        things += [name] * count
    return things
