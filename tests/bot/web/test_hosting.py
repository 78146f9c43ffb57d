"""The web table's settings, and what `doctor` says of them."""

from dataclasses import replace

import pytest
from aiohttp import web

from bot.host.host import Host
from bot.operator.settings import NAMES, read_settings
from bot.operator.web_check import visit
from bot.web.hosted.site import Site
from bot.web.hosted.table import serving
from bot.web.practice.nowhere import Nowhere
from bot.web.server import listening
from engine.core.question import Refusal
from engine.core.text import Wording
from tests.bot.admin.operator import mecatol
from tests.bot.web.guest import local_site


@pytest.fixture
def site_from(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)

    def read(**settings):
        lines = [f"MECATOL_WEB_{name.upper()}={value}" for name, value in settings.items()]
        (tmp_path / ".env").write_text("\n".join(lines), encoding="utf-8")
        return read_settings().site()

    return read


def test_without_an_address_there_is_no_site(site_from):
    assert site_from(url="", port="9000") is None
    assert "the bot opens no port" in mecatol("doctor", fails=True)


@pytest.mark.parametrize(
    "url", ["https://ti.example", " “HTTPS://TI.Example/” ", "ti.example", "https://ti.example:443/"]
)
def test_an_address_is_read_as_a_browser_writes_it(site_from, url):
    assert site_from(url=url) == Site("https://ti.example", "127.0.0.1", 8420)


def test_other_ports_and_names(site_from):
    site = site_from(url="https://würfel.example:8443", address="[::1]", port=" 9000")

    assert site == Site("https://xn--wrfel-kva.example:8443", "::1", 9000)
    assert site_from(url="http://localhost:8420").origin == "http://localhost:8420"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"url": "http://ti.example"}, "has to begin with https://"),
        ({"url": "https://ti.example/mecatol"}, "no path"),
        ({"url": "https://me:word@ti.example"}, "host name of its own"),
        ({"url": "ftp://ti.example"}, "no address such as"),
        ({"url": "my table"}, "no address such as"),
        ({"url": "ti.example", "port": "70000"}, "MECATOL_WEB_PORT is no number"),
        ({"url": "ti.example", "address": "127.0.0.1:80"}, "MECATOL_WEB_ADDRESS is no IP address"),
    ],
)
def test_a_wrong_setting_is_named(site_from, settings, cause):
    with pytest.raises(Refusal) as refusal:
        site_from(**settings)

    assert cause in Wording()(refusal.value.reason)


async def test_doctor_tells_how_far_a_visitor_gets(tmp_path):
    site, host = local_site(), Host(tmp_path / "games.db", Nowhere())

    async def finding():
        return Wording()((await visit(site)).line)

    assert "PROBLEM  Nothing answers" in await finding()
    async with listening(web.Application(), site.address, site.port):
        assert "does not lead to the bot (HTTP 404)" in await finding()
    async with serving(host, replace(site, origin="https://ti.example")):
        assert "pass on the Host header" in await finding()
    async with serving(host, site):
        assert await finding() == f"ok       The web table answers at {site.origin}."
