"""The page on small screens, by keyboard alone, and as axe-core finds it."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.bot.web import positions
from tests.bot.web.browser.window import DESKTOP, NARROW, PHONE, SIDEWAYS, room_in

FINGER = 44
MOST_KEYS = 80

FOCUSED = "document.activeElement.ariaLabel ?? document.activeElement.closest('button')?.textContent ?? ''"
TOO_SMALL = """(finger) => [...document.querySelectorAll("button:not(.link), a, input, select")]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < finger)
    .map((control) => control.outerHTML)"""
CUT_OFF = """() => [...document.querySelectorAll("body, #top, #side, #tabs, .scroll, #answer, .tab, .big")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.id || part.outerHTML)"""


def check_layout(window):
    """What the game stands at is in view, and so is a way to answer."""
    for part in (
        "#moment",
        "#waits",
        ".badge >> nth=-1",
        "#question",
        "#tabs .tab >> nth=-1",
        "#sheet-tabs .tab >> nth=-1",
    ):
        expect(window(part)).to_be_in_viewport(ratio=0.95)

    expect(window("#answer button, #options .choice").first).to_be_in_viewport(ratio=0.5)
    for button in window("#answer button").all():
        expect(button).to_be_in_viewport(ratio=0.99)

    assert window.page.evaluate(TOO_SMALL, FINGER) == []
    assert window.page.evaluate(CUT_OFF) == []


@pytest.mark.usefixtures("no_logged_errors")
def test_a_turn_fits_every_phone_even_with_the_longer_words_of_german(browser, tmp_path, scene):
    with room_in(browser, tmp_path / "practice.db", "de") as room:
        room.lay(positions.expansion(scene), ["Alice", "Bob"])
        sol = room.open().enter()

        for step in (".choice:has-text('201')", "#answer [data-tone=forward]", None):
            for device in (NARROW, SIDEWAYS, PHONE):
                sol.page.set_viewport_size(device["viewport"])
                check_layout(sol)

            if step:
                sol.tap(step)


def tab_to(window, words):
    for _key in range(MOST_KEYS):
        window.page.keyboard.press("Tab")
        if words in window.page.evaluate(FOCUSED):
            return

    raise AssertionError(f"Tab never reaches {words}")


def key(window, name):
    window.read()
    window.page.keyboard.press(name)
    window.settle()


def test_a_turn_is_played_by_keyboard_alone(room, scene):
    room.lay(positions.expansion(scene), ["Alice", "Bob"])
    sol = room.open(DESKTOP).enter()

    tab_to(sol, "201 Abyz")
    key(sol, "Enter")
    expect(sol.question).to_be_focused()

    tab_to(sol, "One more: Infantry")
    key(sol, "Space")
    key(sol, "Space")
    assert sol.counts()["Infantry (Jord)"] == 4

    tab_to(sol, "Confirm all")
    key(sol, "Enter")
    expect(sol(".latest")).to_contain_text("Sol takes Abyz")

    tab_to(sol, "Hand")
    key(sol, "Enter")
    expect(sol("#drawer")).to_contain_text("Master the Laws of Physics")
    key(sol, "Escape")
    expect(sol("#tabs [data-key=hand]")).to_be_focused()

    tab_to(sol, "The map.")
    before = sol("#picture").bounding_box()
    for name in ("+", "ArrowLeft"):
        key(sol, name)
    assert sol("#picture").bounding_box()["width"] > before["width"]

    key(sol, "0")
    key(sol, "Enter")
    expect(sol("#inspector")).to_contain_text("Mecatol Rex")


def test_every_part_has_labels_and_contrast(room, scene):
    room.lay(positions.expansion(scene), ["Alice", "Bob"])
    sol, axe = room.open(PHONE, hints=True).enter(), Axe()
    sol.page.evaluate(axe.axe_script)
    parts = (
        ".choice:has-text('201')",
        ".tab[data-key=objectives]",
        ".tab[data-key=odds]",
        ".tab[data-key=log]",
        "#open-replay",
        "#menu",
        "dialog .onward",
    )

    for part in parts:
        sol.tap(part)
        sol.page.wait_for_selector(":is(#drawer, dialog) :is([aria-busy=true], :disabled)", state="detached")
        found = sol.page.evaluate("axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)")
        assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in found] == [], part
