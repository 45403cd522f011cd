"""Everyone can use it: with a screen reader, a keyboard, a small phone or a TV across the room."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.kit.picture import INKS
from tests.browser.phone import appears, press, scrolls_sideways
from tests.browser.room import NAMES, NARROW, TV

TOO_SMALL = """() => [...document.querySelectorAll("button, a, input, textarea, summary")]
    .filter((target) => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML)"""


def check(page, ready):
    appears(page, ready)
    violations = Axe().run(page).response["violations"]
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    assert not [(each["id"], node["html"], node["failureSummary"]) for each in serious for node in each["nodes"]]
    assert not scrolls_sideways(page)
    assert not page.evaluate(TOO_SMALL)


def test_the_screens_before_a_game_pass_axe_and_fit_a_small_phone(room):
    room.join("Wolfeschlegelstein")
    page = room.open(path=f"/j/{room.table.code}", size=NARROW)
    check(page, ".welcome")
    page.get_by_label("Your name").fill("Ana")
    press(page, "Join the table", "Change Ana")
    check(page, ".invite")
    press(page, "Play a game")
    check(page, "[data-game]")
    press(page, "The Raft")
    page.get_by_text("More options").click()
    check(page, "details[open]")
    press(page, "Rules")
    check(page, ".prose h1")


def test_every_widget_and_field_passes_axe_and_fits_a_small_phone(room):
    players = room.join("Ana", "Ben")
    room.start("raft", players)
    room.start("sampler", players)
    page = room.open("p1", size=NARROW)
    press(page, "Elm")
    check(page, ".close-up")
    press(page, "Write")
    check(page, ".stepper")
    press(page, "The Raft")
    check(page, '[data-offer="paddle"]')
    shades = page.evaluate("(inks) => inks.map((ink) => getComputedStyle(page).getPropertyValue(`--${ink}`))", INKS)
    assert all(shades)
    assert len(set(shades)) == len(INKS)


def test_a_tv_shows_every_match_at_once_with_no_scrolling(room):
    players = room.join(*NAMES)
    room.start("raft", players[:2])
    room.start("reveal", players)
    room.start("sampler", players[:4])
    page = room.open(size=TV)
    check(page, ".tv")
    expect(page.locator(".watched")).to_have_count(3)
    for part in page.locator(".picture, .clock, .counter").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_move_is_made_by_keyboard_alone(room):
    room.start("raft", room.join("Ana", "Ben"))
    page = room.open("p1")

    def tab_to(selector, key):
        for _ in range(12):
            page.keyboard.press(key)
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
        raise AssertionError(f"{key} never reaches {selector}")

    tab_to(".hand .live", "Tab")
    tab_to('[data-offer="paddle"]', "Shift+Tab")
    expect(page.locator("#announcer")).to_contain_text("Ana has locked in.")


def test_a_reveal_does_not_move_for_someone_who_asks_for_less_motion(room):
    match = room.start("raft", room.join("Ana", "Ben"))
    page = room.open("p1", reduced_motion="reduce")
    page.evaluate("Element.prototype.animate = () => (window.animated = true), null")
    room.play_any(match)
    room.play_any(match)
    appears(page, ".staged")
    assert not page.evaluate("window.animated || document.getAnimations().length")
