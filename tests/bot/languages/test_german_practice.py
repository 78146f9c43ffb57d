import pytest
import simcord

from tests.bot.web.visitor import visiting


async def test_the_practice_table_speaks_the_language_that_it_is_started_in(tmp_path, monkeypatch, no_logged_errors):
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.0005)

    async with visiting(tmp_path / "practice.db", "de") as visitor:
        page = await (await visitor.session.get(visitor.address)).text()
        hints = await visitor.post("hints", line="/activ")

        assert '<html lang="de">' in page
        assert "Neue Partie" in page
        assert visitor.title == "Wähle den geheimen Auftrag, den du zurückgibst"
        assert "Nur für dich" in visitor.log
        assert [hint["description"] for hint in hints] == ["Beginne eine Taktikaktion"]

    async with visiting(tmp_path / "practice.db", "en") as visitor:
        assert visitor.title == "Choose the secret objective to give back"


@pytest.fixture
def german_table(tmp_path, monkeypatch, no_logged_errors):
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.0005)
    return visiting(tmp_path / "practice.db", "de")


async def test_one_who_plays_alone_has_a_name_that_fits_into_sentences(german_table):
    async with german_table as visitor:
        await visitor.act("type", line="/game pause")

        assert "Spieler 1 hat die Partie pausiert" in visitor.log


async def test_options_are_understood_and_refused_in_german(german_table):
    refusals = {
        "/log round: 100": "Das Maximum ist 99.",
        "/log round: 0": "Das Minimum ist 1.",
        "/log round: drei": "Sie braucht eine Zahl.",
        "/settings pass_when_empty: vielleicht": "Zur Wahl stehen ja und nein.",
        "/settings language: klingonisch": "Zur Wahl stehen",
        "/admin replace Sol substitute: niemand": "Zur Wahl stehen Spieler 1",
        f"/game move {'x' * 101}": "101 Zeichen",
    }
    async with german_table as visitor:
        hints = await visitor.post("hints", line="/settings pass_when_empty:")
        assert [hint["label"] for hint in hints[:2]] == ["ja", "nein"]

        for word, meant in {"ja": True, "Nein": False, "true": True, "aus": False}.items():
            await visitor.act("type", line=f"/settings pass_when_empty: {word}")
            table = visitor.site.table
            assert (await table.host.preferences.of(table.person.id)).passes_when_idle == meant

        for line, reason in refusals.items():
            await visitor.act("type", line=line)
            assert reason in visitor.state["trouble"]
