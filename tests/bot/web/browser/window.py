"""The page in Chromium, on a practice table that runs in another thread."""

import shutil
from collections import defaultdict
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from playwright.sync_api import expect, sync_playwright

from bot.web.practice.games import Wishes
from bot.web.practice.table import serving
from tests.bot.web.positions import lay

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
UNWANTED = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI", "InitialWebUI"),
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "PaintHolding"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "AvoidCorsURLLoaderRestartOnRedirect"),
)
"""The first row is Chromium's own frame, which costs more than the page. The rest is what Playwright would disable."""
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"),
    f"--disable-features={','.join(UNWANTED)}",
]
PATIENCE = 60_000
TIME_TO_READ = 1000
MOST_TAPS = 60

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
NARROW = {**PHONE, "viewport": {"width": 320, "height": 568}}
SIDEWAYS = {**PHONE, "viewport": {"width": 720, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

SETTLED = "body:not([data-sending]) #board[aria-busy=false]"
PRESENT_VERSION = "fetch(`state?slot=${document.body.dataset.slot}`).then(async (sent) => (await sent.json()).version)"
OBVIOUS_STEPS = (
    "#answer .confirm",
    "#answer .onward",
    "#answer [data-role=decline]",
    "#options button.choice:not([data-blocked], [aria-checked=true])",
    "#options [data-step=plus][aria-disabled=false]",
)

SPARE_PAGES = defaultdict(list)
"""A new window costs more than most tests do, so those of earlier tests are used again."""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        expect.set_options(timeout=PATIENCE)
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


class Room:
    """A practice table, and the windows that are open on it. A fault in a script fails the test."""

    def __init__(self, browser, portal, table):
        self.browser, self.portal, self.table = browser, portal, table
        self.pages, self.faults = {}, []

    def lay(self, game, names=("Alice",)):
        self.portal.call(lay, self.table, game, names)

    def begin(self, seed="practice", **wishes):
        self.portal.call(self.table.games.begin, Wishes(**wishes), seed)

    def open(self, device=PHONE, path="", *, hints=False, **more):
        has_touch = device.get("has_touch", False)
        kind = self.browser, has_touch, repr(more)
        page = SPARE_PAGES[kind].pop() if SPARE_PAGES[kind] else self._new_page(device, more)
        self.pages[page] = kind

        page.set_viewport_size(device["viewport"])
        if not hints:
            page.context.add_cookies([{"name": "mecatol_hints", "value": "all", "url": self.table.address}])

        page.on("pageerror", self._note_error)
        return Window(self, page, path, has_touch=has_touch)

    def close(self):
        for page, kind in self.pages.items():
            page.remove_listener("pageerror", self._note_error)
            page.context.set_offline(False)
            page.context.clear_cookies()
            page.goto(f"{self.table.address}page/icon.svg")
            SPARE_PAGES[kind].append(page)

    def _new_page(self, device, more):
        context = self.browser.new_context(**{"reduced_motion": "reduce", **device, **more})
        context.set_default_timeout(PATIENCE)
        return context.new_page()

    def _note_error(self, error):
        self.faults.append(error)


@contextmanager
def room_in(browser, database, language="en"):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(serving(database, 0, language)) as table:
        room = Room(browser, portal, table)
        try:
            yield room
        finally:
            room.close()

    assert not room.faults, room.faults


class Window:
    def __init__(self, room, page, path, *, has_touch):
        self.room, self.page, self.has_touch = room, page, has_touch
        self.question = page.locator("#question")
        self.address = room.table.address + path

    def enter(self):
        """The page's clock can be put forward, so that no test has to wait for as long as a person reads."""
        self.page.clock.install()
        self.page.clock.resume()
        self.page.goto(self.address)
        self.settle()
        return self

    def __call__(self, selector):
        return self.page.locator(selector)

    def settle(self):
        """Until the computer players have played and the page shows it."""
        self(SETTLED).wait_for(state="attached")
        self.room.portal.call(self.room.table.host.finished)
        version = self.page.evaluate(PRESENT_VERSION)
        self(f"body[data-version='{version}'] #board[aria-busy=false]").wait_for(state="attached")

    def read(self):
        self.page.clock.fast_forward(TIME_TO_READ)

    def tap(self, selector):
        self.read()
        control = self(selector).first
        control.tap() if self.has_touch else control.click()
        self.settle()

    def press(self, label):
        self.tap(f"button:visible:text-is('{label}')")

    def choose(self, label):
        self.tap(f"#options .choice:has(strong:text-is('{label}'))")

    def tap_at(self, x, y):
        self.page.touchscreen.tap(x, y) if self.has_touch else self.page.mouse.click(x, y)

    def middle_of(self, selector):
        box = self(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_map(self, region):
        self.read()
        self.tap_at(*self.middle_of(f"[data-region='{region}']"))
        self.settle()

    def type(self, line):
        self.page.keyboard.press("/")
        self("#line").fill(line)
        self.page.keyboard.press("Enter")
        self.settle()

    def counts(self):
        """What the list shows as taken."""
        return self("#options .choice[data-taken]").evaluate_all(
            """rows => Object.fromEntries(rows.map((row) =>
                [row.querySelector("strong").textContent, Number(row.querySelector("b")?.textContent ?? 1)]))"""
        )

    def obvious_step(self):
        """Confirm if possible, else go on, else decline, else take the first option."""
        return next(selector for selector in OBVIOUS_STEPS if self(selector).count())

    def play_until(self, selector):
        for _tap in range(MOST_TAPS):
            if self(selector).count():
                return
            self.tap(self.obvious_step())

        raise AssertionError(f"{selector} never appeared")
