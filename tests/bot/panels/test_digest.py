"""Catching up, and what a confirmation has led to."""

import pytest

from bot.games.presenter import Concern
from bot.games.ti4.concerns import FOR_EVERYONE
from bot.panels.digest import Line, digest
from data.catalogues import catalogue
from engine.core.text import Wording
from engine.ti4.glossary import Names
from tests.bot.server import private_reply


def chatter(count):
    return [Line(f"chatter {number}", Concern.NONE) for number in range(count)]


def test_what_concerns_a_player_is_kept_however_long_ago_it_was():
    told = digest([Line("attack", Concern.GREAT), *chatter(40)], 12, Wording())

    assert told[:-1] == ["attack", "chatter 37", "chatter 38", "chatter 39"]
    assert "37 other lines are left out" in told[-1]
    assert digest(chatter(2), 12, Wording()) == ["chatter 0", "chatter 1"]


def test_details_give_way_to_what_matters_and_nothing_is_cut_silently():
    losses = [Line(f"loss {number}", Concern.GREAT) for number in range(15)]
    told = digest([Line("dice", Concern.SOME), *losses], 12, Wording())
    assert told[:-1] == [line.words for line in losses]
    assert "1 other line is left out" in told[-1]

    told = digest([Line("x" * 400, Concern.GREAT)] * 5, 12, Wording())
    assert len(told) == 4
    assert told[-1].startswith("⚠ 2 earlier lines that concern you did not fit")


def test_the_lines_that_concern_everyone_are_lines_of_the_game(scene):
    scene.seat("sol")
    german = catalogue("de", Names(scene.game).domain)

    for message in FOR_EVERYONE:
        assert message != german.gettext(message) or message != german.ngettext(message, message, 1)


async def test_a_german_player_reads_it_in_german(table, scene):
    await table.slash(table.bob, "settings", language="de")
    result = await defended(table, scene, "dreadnought", "Bestätigen")

    assert "**Runde 2 des Kampfes um 201**" in result
    assert "(beschädigt: 1 " in result
    assert (await table.slash(table.bob, "turn")).embeds[0].footer.text.startswith("0 Punkte · Marker 3/3/2")


async def defended(table, scene, ship, confirm="Confirm"):
    """Sol's dreadnought scores the only hit of the first round. Returns what Hacan is told on confirming."""
    sol = scene.seat("sol", units={"301": "dreadnought"})
    scene.seat("hacan", units={"201": ship, "202": "cruiser"})
    scene.seat("xxcha")
    sol.attack("201", with_="dreadnought")
    scene.play_on(until="announce_retreat")
    await table.put(scene.game)

    scene.dice(10, 1)
    await table.answer("sol", {})
    panel = await table.slash(table.bob, "turn")
    return private_reply(await table.bob.click(panel, label=confirm)).content


async def test_a_confirmation_tells_the_dice_the_round_and_the_damaged_ships(table, scene):
    result = await defended(table, scene, "dreadnought")

    assert "Sol rolls for" in result
    assert "Hacan rolls for" in result
    assert "**Round 2 of the combat at 201**\n- Sol: 1 dreadnought\n- Hacan: 1 dreadnought (damaged: 1" in result
    assert "Round 2" not in (await table.slash(table.carol, "turn")).content


async def test_a_confirmation_tells_the_losses_and_how_the_combat_ended(table, scene):
    result = await defended(table, scene, "cruiser")

    assert "Hacan loses 1 cruiser" in result
    assert "ended in round 1**\n- Sol: 1 dreadnought\n- Hacan: nothing left" in result
    assert "Sol wins the combat" in (await table.slash(table.alice, "turn")).content


async def test_a_lost_planet_is_told_to_its_owner_alone_after_many_other_lines(table, scene):
    scene.tiles({"201": 19})
    scene.seat("sol", units={"301": "carrier, 3 infantry"})
    scene.seat("hacan", planets=["Wellon"])
    scene.seat("xxcha")
    await table.put(scene.game)

    for answer in ({"tactical_action": 1}, {"201": 1}, None, None):
        await table.answer("sol", answer)
    await bury(table)

    news = (await table.slash(table.bob, "turn")).content
    assert "Sol takes Wellon from Hacan." in news
    assert "favour 5" not in news
    assert "other lines are left out" in news

    news = (await table.slash(table.carol, "turn")).content
    assert "Wellon" not in news
    assert "favour 0" in news


async def bury(table):
    """More lines than a digest holds, which concern Sol and Xxcha alone."""
    for number in range(13):
        await table.slash(table.alice, "debt owe", player="xxcha", what=f"favour {number}")


async def test_a_point_that_anyone_gains_is_told_after_many_other_lines(table, scene):
    scene.seat("sol", planets=["Mecatol Rex"], strategy_cards=["Imperial"])
    scene.seat("hacan")
    scene.seat("xxcha")
    await table.put(scene.game)

    await table.answer("sol", {"imperial": 1})
    await bury(table)

    news = (await table.slash(table.bob, "turn")).content
    assert "Sol gains 1 victory point and has 1." in news
    assert "Sol plays Imperial" not in news


@pytest.mark.parametrize("private", [False, True])
async def test_an_offer_is_told_to_its_partner_after_many_other_lines(table, scene, private):
    scene.seat("sol", units={"101": "cruiser"}, trade_goods=2)
    scene.seat("hacan", units={"102": "cruiser"})
    scene.seat("xxcha")
    await table.put(scene.game)

    panel = await table.slash(table.alice, "trade", deal="hacan", give="2 tg", private=private)
    await table.alice.click(panel, label="Confirm")
    await bury(table)

    assert (await table.slash(table.bob, "turn")).content.count("Sol offers Hacan 2 trade goods") == 1
    assert "offers" not in (await table.slash(table.carol, "turn")).content


async def test_a_confirmation_tells_every_roll_of_a_long_battle(table, scene):
    sol = scene.seat("sol", units={"301": "cruiser"})
    scene.seat("hacan", units={"201": "cruiser", "202": "cruiser"})
    scene.seat("xxcha")
    sol.confirm("tactical_action", "201", {"cruiser/301": 1}, None, "fight_it_out")
    await table.put(scene.game)
    scene.dice(*[1] * 12, 10, 1)

    panel = await table.slash(table.bob, "turn")
    result = private_reply(await table.bob.click(panel, label="Confirm")).content

    assert (result.count("rolls for"), "left out" in result) == (14, False)
