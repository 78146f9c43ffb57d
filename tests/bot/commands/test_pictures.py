from dataclasses import replace

import pytest

from bot.delivery.messenger import Failure, Undelivered
from bot.discord.messenger import DiscordMessenger
from bot.games.ti4.presenter import TI4Presenter
from tests.bot.server import SKETCHED, Sketched


class WithBattles(Sketched):
    exhibit = TI4Presenter.exhibit


@pytest.fixture
def module():
    return replace(SKETCHED, presenter=WithBattles())


@pytest.fixture
async def staged(table, scene):
    scene.tiles({"101": "Wellon"})
    scene.seat("sol", units={"101": "2 cruisers"})
    scene.seat("hacan", units={"102": "destroyer"})
    scene.seat("xxcha")
    await table.put(scene.game)
    return table


def shown(message):
    return [file.filename for file in message.attachments]


async def test_a_system_is_found_by_position_planet_or_owner(staged):
    for typed, position in ((" 101 ", "101"), ("0", "000"), ("WELLON", "101"), ("hacan", "304"), ("home", "301")):
        assert shown(await staged.slash(staged.alice, "system", system=typed)) == [f"system-{position}.png"]

    onlooker = await staged.slash(staged.dave, "system", system="101 Wellon")
    suggested = await staged.dave.autocomplete(staged.channel, "system", "system", "wel")

    assert "Sol has 2 cruisers." in onlooker.attachments[0].description
    assert suggested[0]["value"] == "101"


async def test_a_system_that_is_not_there_is_refused(staged):
    for typed, reason in (("999", "no system at 999"), ("xyzzy", "not the name"), ("", "Name a system")):
        refusal = await staged.slash(staged.alice, "system", system=typed)

        assert (reason in refusal.content, shown(refusal)) == (True, [])


async def test_a_sheet_is_found_by_faction_colour_name_or_mention(staged):
    for typed in ("Hacan", "yellow", "bob", f"<@{staged.bob.id}>"):
        assert shown(await staged.slash(staged.dave, "sheet", player=typed)) == ["sheet-hacan.png"]

    assert shown(await staged.slash(staged.alice, "sheet")) == ["sheet-sol.png"]
    assert "no seat" in (await staged.slash(staged.dave, "sheet")).content
    assert (await staged.dave.autocomplete(staged.channel, "sheet", "player", "Car"))[0]["value"] == "xxcha"


async def test_reach_is_shown_to_a_seated_player_alone(staged):
    before = len(staged.public())

    (picture,) = (await staged.slash(staged.bob, "reach")).attachments

    assert picture.description.startswith("The ships of Hacan can reach 000, 101, ")
    assert len(staged.public()) == before
    assert "no seat" in (await staged.slash(staged.dave, "reach")).content


@pytest.mark.parametrize("may_attach", [True, False])
async def test_the_account_of_a_combat_comes_with_its_picture_if_allowed(table, scene, monkeypatch, may_attach):
    sol = scene.seat("sol", units={"101": "2 dreadnoughts"})
    scene.seat("hacan", units={"102": "carrier"})
    scene.seat("xxcha")
    scene.dice(10, 1, 1)
    sol.activate("102")
    await table.put(scene.game)

    post = DiscordMessenger.post

    async def post_if_allowed(messenger, channel_id, letter, nonce):
        if letter.pictures and not may_attach:
            raise Undelivered(Failure.FORBIDDEN, "no files here")
        return await post(messenger, channel_id, letter, nonce)

    monkeypatch.setattr(DiscordMessenger, "post", post_if_allowed)
    await table.answer("sol")
    await table.play_until("action")

    (account,) = [message for message in table.public() if "the combat at 102" in message.content]
    assert "Sol wins the combat at 102." in account.content
    assert shown(account) == ["galaxy.png", "sheets.png", "battle.png"] * may_attach
