"""Measures what a person can see of the page without scrolling it."""

TV_FLOOR_PX = 24
SMALLEST_TEXT = """() => {
    let smallest = [Infinity, ""];
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { data, parentElement: holder } = texts.currentNode;
        if (!data.trim() || !holder.checkVisibility() || holder.closest(".unseen")) continue;
        const { a, b } = holder.getScreenCTM?.() ?? { a: 1, b: 0 };
        const size = parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b);
        if (size < smallest[0]) smallest = [Math.round(size * 10) / 10, data.trim()];
    }
    return smallest;
}"""
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].flatMap((box) => {
    const hidden = box.scrollHeight - box.clientHeight;
    return hidden > 2 ? [`${box.className.split(" ")[0]} by ${hidden}`] : [];
})"""
OUT_OF_SIGHT = """() => {
    const board = document.querySelector(".play:not(:has(.result)) .board");
    if (!board) return [];
    const pane = board.getBoundingClientRect(), answering = document.querySelector(".choices").dataset.form;
    const tapped = answering && board.querySelector(".live, .spot");
    if (!tapped && document.querySelector(".hand .deep")) return [];
    const needed = tapped ? ".live, .spot" : ".widgets > .picture:first-child > div";
    return [...board.querySelectorAll(needed)].filter((part) => {
        const { top, bottom, height } = part.getBoundingClientRect();
        return Math.max(pane.top - top, bottom - pane.bottom) > (part.dataset.value ? height / 2 : 2);
    }).map((part) => part.dataset.value ?? "the picture");
}"""
FIRST_WORDS = "(widgets) => widgets.map((widget) => widget.textContent.trim().split(/\\s+/, 3).join(' '))"


def smallest_text(page):
    """(its size in pixels as drawn, its words), pictures included."""
    return page.evaluate(SMALLEST_TEXT)


def cut_off(page):
    """The parts of a phone's dock, or of a TV, that hold more than they show."""
    return page.evaluate(CUT_OFF, ".dock, .choices, .tv, .tv .column")


def left_out(page):
    """The widgets that a TV had no room for, by their first words."""
    return page.locator(".tv .widgets > [hidden]").evaluate_all(FIRST_WORDS)


def out_of_sight(page):
    """What a player must scroll to: the cards and spots that answer the dock, or else the board's leading picture.

    A hand of several rows may take the picture's room.
    """
    return page.evaluate(OUT_OF_SIGHT)
