"""Measures what a person can see of the page without scrolling it."""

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
UNREACHABLE = """() => [...document.querySelectorAll(".play .board :is(.live, .spot)")].filter((target) => {
    const { y, height } = target.getBoundingClientRect(), pane = target.closest(".board").getBoundingClientRect();
    return y + height / 2 < pane.top || y + height / 2 > pane.bottom;
}).length"""


def smallest_text(page):
    """(its size in pixels as drawn, its words), pictures included."""
    return page.evaluate(SMALLEST_TEXT)


def cut_off(page):
    """The parts of a phone's dock, or of a TV, that hold more than they show."""
    return page.evaluate(CUT_OFF, ".dock, .choices, .tv, .tv .column")


def targets_out_of_sight(page):
    """How many of the board's cards and spots could be tapped only after a scroll."""
    return page.evaluate(UNREACHABLE)
