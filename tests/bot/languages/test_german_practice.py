import simcord

from bot.practice import stage
from tests.bot.practice.visitor import visiting
from tests.bot.server import Sketched


async def test_the_practice_table_speaks_the_language_that_it_is_started_in(tmp_path, monkeypatch, no_logged_errors):
    monkeypatch.setattr(stage, "TwilightImperium", Sketched)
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
