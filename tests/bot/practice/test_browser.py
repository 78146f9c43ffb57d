"""`mecatol table` in a real browser."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 120_000

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on the PATH")


@pytest.fixture
def address(tmp_path):
    environment = {**os.environ, "MECATOL_DATABASE": str(tmp_path / "real.db")}
    command = [sys.executable, "-m", "bot", "table", "--no-browser"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as table:
        try:
            yield re.search(r"http://\S+", table.stdout.readline())[0]
        finally:
            table.terminate()

    assert table.returncode == 0
    assert not (tmp_path / "real.db").exists()


def click(page, selector):
    page.locator(selector).first.click()
    page.wait_for_selector("body[data-busy=false]:not(.sending)")


def take_the_obvious_step(page):
    """Confirm if possible, else go on, else decline, else take the first item of the menu."""
    choices = (".style-3", ".row:not(:last-child) > .style-1", ".row:not(:last-child) > .style-2", ".item")
    selector = next(f".panel {choice}" for choice in choices if page.locator(f".panel {choice}").count())
    if selector.endswith(".item") and not page.locator(".panel details[open]").count():
        click(page, ".panel summary")
    click(page, selector)


def play_until(page, selector):
    for _click in range(40):
        if page.locator(selector).count():
            return
        take_the_obvious_step(page)

    raise AssertionError(f"{selector} never appeared")


def test_a_newcomer_takes_a_turn_with_the_map_in_sight(address):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.set_default_timeout(PATIENCE)
        faults = []
        page.on("pageerror", faults.append)
        page.goto(address)
        page.wait_for_selector(".panel")

        play_until(page, ".title:text('Take an action')")
        frame, panel = page.locator("#frame").bounding_box(), page.locator(".panel").bounding_box()
        assert frame["x"] + frame["width"] <= panel["x"]
        galaxy = page.locator("#picture").get_attribute("src")

        page.set_viewport_size({"width": 390, "height": 800})
        click(page, ".panel summary")
        click(page, ".panel .item")
        expect(page.locator("#picture")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == 390

        play_until(page, "#log :text('Sol activates')")
        play_until(page, f"#picture:not([src='{galaxy}'])")

        page.fill("#typed", "/hand")
        click(page, "#line > button")
        expect(page.locator("#private")).to_contain_text("Secret objectives")
        assert not faults
