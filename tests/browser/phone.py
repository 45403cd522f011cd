"""Uses the page as a person does: by looking and clicking."""

SPILL = """() => [document.documentElement, ...document.querySelectorAll("main, .board, .dock, .choices")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className || box.tagName)"""


def scrolls_sideways(page):
    """The parts of the page whose content is wider than they are."""
    return page.evaluate(SPILL)


def catch_up(page, room, match_id):
    page.wait_for_selector(f'[data-match="{match_id}"][data-beat="{room.match(match_id).beat}"]', state="attached")
