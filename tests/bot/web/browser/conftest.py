import pytest

from tests.bot.web.browser.window import CHROMIUM, chromium, room_in


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: while Playwright runs, no other test can have an event loop."""
    if CHROMIUM is None:
        pytest.skip("Chromium is not on the PATH")

    with chromium() as launched:
        yield launched


@pytest.fixture
def room(browser, tmp_path, no_logged_errors):
    with room_in(browser, tmp_path / "practice.db") as opened:
        yield opened
