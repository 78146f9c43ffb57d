"""Plays a whole game by taps in Chromium, at the size of a phone, and times each on the page's own clock."""

from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bot.operator.tuning import tune_for_quick_answers
from tests.bench import Figure
from tests.bot.web.browser.window import PHONE, SETTLED, chromium, room_in

TARGET_SECONDS = 0.3
PLAYERS = 6
MOST_TAPS = 2000
READING = 950
"""Milliseconds. A tap that comes sooner might be taken for half of a double tap."""

STOPWATCH = """() => {
    const painted = (note) => requestAnimationFrame(() => setTimeout(note));
    window.taps = [];
    addEventListener("pointerup", ({ timeStamp }) => (window.tapped = { at: timeStamp, isAnswered: false }), true);

    new MutationObserver((changes) => {
        const tap = window.tapped;
        const since = () => (performance.now() - tap.at) / 1000;
        if (!tap) return;

        if (document.body.hasAttribute("data-sending")) tap.isSent = true;
        else if (tap.isSent && !tap.isAnswered) {
            tap.isAnswered = true;
            painted(() => (tap.panel = since()));
        }

        const isRedrawn = changes.some(({ target, type }) => type === "childList" && target.id === "plane");
        if (tap.isAnswered && (isRedrawn || document.getElementById("board").ariaBusy === "false")) {
            window.tapped = null;
            painted(() => window.taps.push([tap.panel, since()]));
        }
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-sending", "aria-busy"] });
}"""


def take_a_step(window, lots):
    """Like a person who takes tactical actions on the map, and changes a suggestion now and then."""
    systems = window(".target.lit") if window.question.inner_text() == "Take an action" else None
    more, onward = window("#options [data-step=plus][aria-disabled=false]"), window("#answer [data-tone=forward]")

    if systems and systems.count():
        window.tap_at(*window.middle_of(".target.lit"))
    elif more.count() and lots.random() < 1 / 3:
        more.first.tap()
    elif onward.count() and lots.random() < 1 / 2:
        onward.first.tap()
    else:
        window(window.obvious_step()).first.tap()

    window.page.wait_for_selector("body:not([data-sending]) :is(#top[data-asked], .standings)")


def play(window):
    lots = Random(1)
    window.page.goto(window.address)
    window.settle()
    window.page.evaluate(STOPWATCH)

    for _tap in range(MOST_TAPS):
        if window(".standings").count():
            return window.page.evaluate("taps")

        window.page.wait_for_selector(SETTLED)
        window.page.wait_for_timeout(READING)
        if window("#top[data-asked]").count():
            take_a_step(window, lots)

    raise AssertionError(f"the game is stuck at {window.question.inner_text()}")


def measure():
    with TemporaryDirectory() as folder, chromium() as browser, room_in(browser, Path(folder) / "practice.db") as room:
        room.begin("bench", players=PLAYERS, faction="sol")
        tune_for_quick_answers()
        taps = play(room.open(PHONE, reduced_motion="no-preference"))

    yield Figure("Taps in the game", len(taps))
    for what, target, seconds in zip(
        ("panel", "map too"), (TARGET_SECONDS, None), zip(*taps, strict=True), strict=True
    ):
        yield Figure(f"Until the {what} shows the result, median", median(seconds), "s")
        yield Figure(f"Until the {what} shows the result, p95", quantiles(seconds, n=20)[-1], "s", at_most=target)
        yield Figure(f"Until the {what} shows the result, slowest", max(seconds), "s")
