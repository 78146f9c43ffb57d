"""What a panel shows besides its question: what I own, a picture with my draft, and the map."""

import asyncio
import pickle
from dataclasses import replace

import discord
import pytest

from bot.delivery import panel_pictures
from bot.games.ti4.presenter import TI4Presenter
from engine.core.draft import Draft
from tests.bot.panels.hands_on import HandsOn
from tests.bot.server import SKETCHED, Sketched, private_reply


class Illustrated(Sketched):
    illustration = TI4Presenter.illustration


@pytest.fixture
def module():
    return replace(SKETCHED, presenter=Illustrated())


@pytest.fixture
async def turn(table, scene):
    scene.seat("sol", units={"301": "carrier, 2 infantry"})
    scene.seat("hacan", hand=["Plague"])
    scene.seat("xxcha")
    await table.put(scene.game)
    return table


@pytest.fixture
def drawn(turn, monkeypatch):
    """The views that have gone to the render worker."""
    views, draw = [], turn.host.illustrator.worker.draw

    async def noting(drawing):
        views.append(pickle.loads(pickle.dumps(drawing)).args[0])
        return await draw(drawing)

    monkeypatch.setattr(turn.host.illustrator.worker, "draw", noting)
    return views


def pictures(table, panel):
    return {file["filename"]: file for file in table.env.backend.get_message(panel.channel_id, panel.id).attachments}


def test_every_panel_says_what_i_own(scene):
    scene.seat("sol", points=3, trade_goods=2, commodities=1, planets=["Mecatol Rex"])
    scene.seat("hacan")
    scene.game.planets["jord"].exhausted = True

    line = "3 points · tokens 3/3/2 · 2 trade goods, 1 commodity · ready: 1 resource, 6 influence"
    assert HandsOn(scene, "sol").screen.holdings == line
    assert HandsOn(scene, "hacan").screen.holdings.startswith("0 points")


def test_the_picture_reaches_as_far_as_the_ships_come_from(scene):
    scene.seat("sol", units={"301": "cruiser"})
    draft = Draft.of(scene.game, "sol", scene.game.question_for("sol").id, [{"tactical_action": 1}, {"101": 1}])

    places = TI4Presenter().illustration(draft.present, "sol", draft).draw.keywords["excerpt"].places
    assert {"101", "000", "301"} <= set(places)
    assert "310" not in places


def test_a_system_off_the_grid_gets_its_picture(scene):
    creuss = scene.seat("creuss")
    home = creuss.sheet.home
    draft = Draft.of(scene.game, "creuss", creuss.question.id, [{"tactical_action": 1}, {home: 1}])

    picture = TI4Presenter().illustration(draft.present, "creuss", draft).draw(draft.view, {}, "de")
    assert picture.filename == f"system-{home}.png"
    assert "mit deinem Entwurf" in picture.alt


async def test_the_picture_shows_my_draft_and_is_drawn_from_my_view(turn, drawn):
    panel = await turn.slash(turn.alice, "turn")
    assert list(pictures(turn, panel)) == ["galaxy.png"]
    assert panel.embeds[0].footer.text.startswith("0 points")

    await turn.slash(turn.alice, "activate", system="201")
    panel = await turn.slash(turn.alice, "move", units="carrier, 2 infantry")
    description = pictures(turn, panel)["system-201.png"]["description"]
    assert "with your draft" in description
    assert "Sol has 1 carrier and 2 infantry" in description

    assert drawn
    assert not any(view.chance or "plague" in view.players["hacan"].action_cards for view in drawn)
    assert list(pictures(turn, await turn.slash(turn.bob, "turn"))) == ["galaxy.png"]


async def test_an_unchanged_picture_is_neither_drawn_nor_sent_again(turn, drawn):
    panel = await turn.slash(turn.alice, "turn")
    sent = pictures(turn, panel)

    await turn.alice.click(panel, label="Orders")
    assert pictures(turn, panel) == sent
    assert pictures(turn, await turn.slash(turn.alice, "turn"))
    assert len(drawn) == 1


async def test_the_words_are_out_before_the_picture_is_begun(turn, monkeypatch):
    titles, draw = [], turn.host.illustrator.worker.draw

    async def noting(drawing):
        titles.extend(embed.title for m in turn.channel.history(viewer=turn.alice) for embed in m.embeds)
        return await draw(drawing)

    monkeypatch.setattr(turn.host.illustrator.worker, "draw", noting)
    await turn.slash(turn.alice, "turn")
    assert titles == ["Take an action"]


async def test_under_load_a_panel_goes_without_a_picture_and_keeps_no_old_one(turn, drawn, monkeypatch):
    await turn.slash(turn.alice, "activate", system="201")
    panel = await turn.slash(turn.alice, "turn")
    monkeypatch.setattr(panel_pictures, "MOST_WAITING", 0)

    await turn.alice.click(panel, label="Back")
    assert not pictures(turn, panel)
    assert len(drawn) == 1


async def test_of_quick_clicks_only_the_last_gets_its_picture():
    panels, attached, may_draw = panel_pictures.PanelPictures(), [], asyncio.Event()

    async def attach(picture):
        attached.append(picture.png)
        return True

    for digest in (b"first", b"second", b"third"):

        async def draw(png=digest):
            await may_draw.wait()
            return panel_pictures.Picture("map.png", png, "")

        panels.show(1, panel_pictures.Wish(panel_pictures.Commission(digest, draw), attach), has_picture=False)
        await asyncio.sleep(0)

    may_draw.set()
    await panels.workers.finished()
    assert attached == [b"third"]
    assert not panels.is_busy


async def test_the_map_button_shows_the_table_beside_the_panel(turn):
    panel = await turn.slash(turn.alice, "turn")
    board = private_reply(await turn.alice.click(panel, label="Map"))

    assert board.id != panel.id
    assert list(pictures(turn, board)) == ["galaxy.png", "sheets.png"]


async def test_without_leave_to_attach_files_nothing_is_drawn_and_the_map_comes_in_words(turn, drawn):
    for role in turn.env.backend.get_guild(turn.guild.id).roles.values():
        role.permissions &= ~discord.Permissions(attach_files=True).value

    panel = await turn.slash(turn.alice, "turn")
    assert panel.embeds
    assert not drawn

    board = private_reply(await turn.alice.click(panel, label="Map"))
    assert "the map in words" in board.content
    assert not pictures(turn, board)
