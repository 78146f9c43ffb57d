"""Runs `mecatol table`, and uses its page in Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 120_000
PHONE = {"width": 390, "height": 800}
MOST_CLICKS = 80

needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on the PATH")


class Browser:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder
        self.table = None

    def start(self):
        environment = {**os.environ, "MECATOL_DATABASE": str(self.folder / "real.db")}
        command = [sys.executable, "-m", "bot", "table", "--no-browser"]
        self.table = subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.page.goto(re.search(r"http://\S+", self.table.stdout.readline())[0])
        self.settle()

    def stop(self):
        self.table.terminate()
        said, _errors = self.table.communicate()
        assert self.table.returncode == 0
        assert "Traceback" not in said, said

    def restart(self):
        self.page.goto("about:blank")
        self.stop()
        self.start()

    def settle(self):
        self.page.wait_for_selector("body[data-busy=false]:not(.sending), #trouble:visible")
        assert self.page.locator("#trouble").is_hidden(), self.page.inner_text("#trouble")

    def click(self, selector):
        self.page.locator(selector).first.click()
        self.settle()

    def type(self, line):
        self.page.fill("#typed", line)
        self.click("#line > button")

    def shows(self, selector):
        return bool(self.page.locator(selector).count())

    def take_the_obvious_step(self):
        """Confirm if possible, else go on, else decline, else take the first item of the menu."""
        answers = ".row:not(:last-child):not(:has-text('Hand'))"
        choices = (".style-3", f"{answers} > .style-1", f"{answers} > .style-2:not(:has-text('More choices'))", ".item")
        selector = next(f".panel {choice}" for choice in choices if self.shows(f".panel {choice}"))
        if selector.endswith(".item") and not self.shows(".panel details[open]"):
            self.click(".panel summary")
        self.click(selector)

    def play_until(self, selector):
        for _click in range(MOST_CLICKS):
            if self.shows(selector):
                return
            self.take_the_obvious_step()

        raise AssertionError(f"{selector} never appeared")


@contextmanager
def browsing(folder):
    """At the size of a phone. An error in the page's script or an answer of 500 fails the test."""
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        page = chromium.new_page(viewport=PHONE)
        page.set_default_timeout(PATIENCE)
        faults = []
        page.on("pageerror", faults.append)
        page.on("response", lambda response: response.status >= 500 and faults.append(response.url))

        browser = Browser(page, folder)
        try:
            browser.start()
            yield browser
        finally:
            browser.stop()

    assert not faults
    assert not (folder / "real.db").exists()
