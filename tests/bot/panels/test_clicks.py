"""The panel on the simulated Discord."""

import pytest
from simcord.components import walk_components
from simcord.interactions import base_payload

from tests.bot.server import private_reply


class Open:
    """A person's panel message."""

    def __init__(self, table, person, message):
        self.table, self.person, self.message = table, person, message

    @classmethod
    async def by(cls, table, person):
        return cls(table, person, private_reply(await person.click(table.notice(), label="Open my panel")))

    @property
    def stored(self):
        return self.table.env.backend.get_message(self.message.channel_id, self.message.id)

    @property
    def title(self):
        return self.stored.embeds[0]["title"]

    def control(self, label=None):
        """A button by its label, or else the first menu."""
        controls = (each for each in walk_components(self.stored.components) if "custom_id" in each)
        return next(each for each in controls if each.get("label") == label)

    async def press(self, label):
        return await self.person.click(self.message, label=label)

    async def pick(self, beginning):
        menu = self.control()
        value = next(option["value"] for option in menu["options"] if option["label"].startswith(beginning))
        return await self.person.select(self.message, [value], custom_id=menu["custom_id"])


@pytest.fixture
async def expanding(table, scene):
    scene.tiles({"201": "Abyz"})
    scene.seat("sol", units={"301": "carrier", "Jord": "3 infantry"}, secrets=["Form a Spy Network"], commodities=2)
    scene.seat("hacan", commodities=2)
    scene.seat("xxcha")
    await table.put(scene.game)
    return await Open.by(table, table.alice)


async def steps(table):
    return (await table.record()).step


async def test_a_turn_is_drafted_in_one_private_message_and_told_when_confirmed(table, expanding):
    before, told = await steps(table), len(table.public())
    result = await expanding.pick("201")

    assert expanding.title == "Move into 201 Abyz"
    assert not result.followups
    assert (await steps(table), len(table.public())) == (before, told)

    await expanding.press("Confirm all")
    assert (await table.game()).planets["fria"].owner == "sol"
    assert any("Sol activates 201" in message.content for message in table.public())
    assert expanding.title == "Plan · Take an action"


async def test_a_draft_and_its_buttons_survive_a_restart(table, expanding):
    await expanding.pick("201")
    await table.restart()

    assert (await table.slash(table.alice, "turn")).embeds[0].title == "Move into 201 Abyz"
    await expanding.press("Confirm all")
    assert (await table.game()).planets["fria"].owner == "sol"


async def test_a_click_on_an_outdated_panel_changes_nothing_and_brings_it_up_to_date(table, expanding):
    await expanding.pick("201")
    newer = await Open.by(table, table.alice)
    await newer.press("Back")
    before = await steps(table)

    await expanding.press("Confirm all")
    assert await steps(table) == before
    assert "out of date" in expanding.stored.content
    assert expanding.title == "Choose a system to activate"


async def test_a_double_click_confirms_once(table, expanding):
    await expanding.press("Deals")
    before = await steps(table)

    # simcord takes one click at a time, so the second is the same event delivered again under a new id.
    backend = table.env.backend
    emit = backend.emit

    def doubled(event, payload):
        emit(event, payload)
        if event == "INTERACTION_CREATE":
            data, person = payload["data"], table.alice
            record, again = base_payload(
                backend, type=3, channel_id=table.channel.id, guild_id=table.guild.id, user_id=person.id, data=data
            )
            record.source_message_id = expanding.message.id
            emit(event, {**again, "message": payload["message"]})

    backend.emit = doubled
    await expanding.press("Offer Hacan to swap 2 commodities")

    assert await steps(table) == before + 1
    assert (await table.game()).offers_made == 1
    assert "out of date" in expanding.stored.content


@pytest.mark.parametrize(
    ("forgery", "reason"),
    [
        (lambda custom_id: custom_id.rpartition(":")[0] + ":99", "not a choice on your panel"),
        (lambda custom_id: custom_id.replace(":sol:", ":hacan:"), "another player's"),
        (lambda custom_id: custom_id.replace("panel:1:", "panel:2:"), "no longer played here"),
    ],
)
async def test_a_forged_button_gets_a_private_reason(table, expanding, forgery, reason):
    button = expanding.control("Pass")
    button["custom_id"] = forgery(button["custom_id"])
    before = await steps(table)

    assert reason in private_reply(await expanding.press("Pass")).content
    assert await steps(table) == before


async def test_a_forged_pick_gets_a_private_reason(expanding):
    expanding.control()["options"][0]["value"] = "-1"

    assert "not a choice on your panel" in private_reply(await expanding.pick("201")).content
    assert expanding.title == "Take an action"


async def test_an_onlooker_has_no_panel(table, expanding):
    assert "no seat" in private_reply(await table.dave.click(table.notice(), label="Open my panel")).content


async def test_a_deal_leaves_the_half_built_turn_alone(expanding):
    await expanding.pick("201")
    await expanding.press("Deals")
    assert expanding.title == "Deals and claims"

    await expanding.press("Leave deals")
    assert expanding.title == "Move into 201 Abyz"


async def test_deals_and_the_hand_are_there_when_nothing_is_asked(table, expanding):
    bob = await Open.by(table, table.bob)
    await bob.press("Not now")
    assert bob.title == "Nothing is asked of you now"

    hand = private_reply(await bob.press("Hand")).content
    assert "Trade Convoys" in hand
    assert "Spy Network" not in hand

    await bob.press("Deals")
    assert bob.title == "Deals and claims"


async def test_undo_brings_the_question_back(table, expanding):
    await expanding.press("Pass")
    assert (await table.game()).players["sol"].passed

    await expanding.press("Undo")
    assert not (await table.game()).players["sol"].passed
    assert expanding.title == "Take an action"


async def test_after_a_confirmation_the_panel_goes_on_once_the_computers_have_played(server):
    await server.start_game({"sol": server.alice}, computers=2)
    panel = await Open.by(server, server.alice)
    await panel.press(panel.stored.components[0]["components"][0]["label"])
    await panel.press("Confirm")

    assert panel.title == "Choose a strategy card"
