"""The proof that the bot serves any game: Tug of War on the simulated Discord, beside Twilight Imperium."""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.games.registry import installed
from bot.store.games import Status
from tests.bot.admin.operator import answer_request, channel_text, confirmed, mecatol
from tests.bot.server import private_reply
from tests.tug.glossary import NAMES
from tests.tug.module import MODULE
from tests.tug.state import SEATS
from tests.tug.turns import Topic


@pytest.fixture(autouse=True)
def _tug(monkeypatch):
    monkeypatch.setattr("bot.host.lobby.fresh_seed", lambda: "rope")
    with installed(MODULE):
        yield


@pytest.fixture
async def tug(server):
    """Alice and Carol against Bob and Dave, to a lead of 4 paces. It is Alice's turn."""
    await server.slash(server.alice, "game create", game="Tug of War", seats=4)
    for person in (server.bob, server.carol, server.dave):
        await server.slash(person, "game join")

    panel = private_reply(await server.alice.click(server.notice(), label="Options"))
    await pick(server.alice, await pick(server.alice, panel, "Paces"), "4")
    await server.slash(server.alice, "game start")
    await server.settle()

    server.people = dict(zip(SEATS, (server.alice, server.bob, server.carol, server.dave), strict=True))
    return server


def controls(panel):
    return [control for row in panel.components for control in row["components"]]


def labels(panel):
    return [control["label"] for control in controls(panel) if "label" in control]


async def pick(person, panel, label):
    """Press the button, or choose from the menu, that says this."""
    for menu in controls(panel):
        if values := [item["value"] for item in menu.get("options", []) if item["label"] == label]:
            return private_reply(await person.select(panel, values, custom_id=menu["custom_id"]))

    return private_reply(await person.click(panel, label=label))


async def confirm(person, panel):
    """Keep every card for later, and press the green button."""
    green = [control["label"] for control in controls(panel) if control.get("style") == 3]
    if green:
        assert "Confirmed" in (await pick(person, panel, green[0])).content
    else:
        await confirm(person, await pick(person, panel, next(filter({"Not now", "Pass"}.__contains__, labels(panel)))))


async def type_in(tug, person, command, **fields):
    await confirm(person, await tug.slash(person, command, **fields))
    await tug.settle()


async def play_on(tug):
    """North and South pull, East and West rest, and nobody plays a card."""
    question = (await tug.game()).questions[0]
    person = tug.people[question.seat]
    if question.topic != Topic.EFFORT:
        await type_in(tug, person, "pass")
    elif question.seat in ("north", "south"):
        await type_in(tug, person, "pull")
    else:
        await type_in(tug, person, "answer", answer="rest")


async def test_it_is_played_to_its_end_beside_twilight_imperium_and_then_checked_and_moved(tug, tmp_path):
    people, galaxy = tug.people, tug.guild.create_text_channel("galaxy")
    await tug.start_game({"sol": tug.alice}, computers=2, channel=galaxy)
    tug.people = people

    async def galactic_step():
        return (await tug.host.loader.find(galaxy.id)).step

    await play_on(tug)
    before = await galactic_step()
    await confirm(tug.alice, private_reply(await tug.alice.slash(galaxy, "answer", answer="auto")))
    while (await tug.record()).status is Status.RUNNING:
        await play_on(tug)

    assert "🏆 **North and South have won.**" in tug.notice().content
    assert "Paces: 4" in channel_text(tug)
    assert 4 <= (await tug.game()).rope < 4 + 4
    assert await galactic_step() > before
    assert not any("North" in message.content for message in galaxy.history())

    assert "Awaited" in (await tug.slash(tug.bob, "game stats")).content
    assert "North rolls a" in (await tug.slash(tug.bob, "log")).embeds[0].description
    assert "over" in (await tug.slash(tug.carol, "game list")).content

    rolls = re.findall(r"\w+ rolls a [1-6], .*", channel_text(tug))
    await confirmed(tug, tug.alice, "game end", "Close the game")
    here, file = tug.database, tmp_path / "game.json.gz"
    mecatol("check", "--database", here)
    mecatol("backup", tmp_path / "backup.db", "--database", here)
    mecatol("export", 1, file, "--database", here)
    assert mecatol("verify", file, "--rolls").splitlines()[:-3] == rolls != []


async def test_a_running_game_moves_to_another_bot(tug, tmp_path):
    there, file = tmp_path / "there.db", tmp_path / "game.json.gz"
    await play_on(tug)

    mecatol("export", 1, file, "--database", tug.database)
    mecatol("import", file, "--database", there)

    assert "1 game tried, 0 failed" in mecatol("check", "--database", there)


async def test_a_seats_picture_shows_its_teams_cards_and_the_channel_gets_none(tug):
    hands = (await tug.game()).hands
    [sent] = [picture for message in tug.alice.user.dm_channel.history() for picture in message.attachments]
    [asked_for] = (await tug.slash(tug.bob, "board")).attachments

    assert re.findall(r"(\w+) holds", sent.description) == ["North", "South"]
    assert re.findall(r"(\w+) holds", asked_for.description) == ["East", "West"]
    assert "South holds {} and {}.".format(*(NAMES[card].message for card in hands["south"])) in sent.description
    assert Image.open(BytesIO(await sent.read())).format == "PNG"
    assert not any(message.attachments for message in tug.public())
    assert "Heave-Ho" not in channel_text(tug)


async def test_an_onlooker_is_shown_no_picture(tug):
    reply = await tug.slash(tug.member("Eve"), "board")

    assert (reply.content, len(reply.attachments)) == ("Round 1", 0)


async def test_the_panel_has_a_button_for_orders_and_none_for_deals(tug):
    assert labels(await tug.slash(tug.alice, "turn")) == ["Pull", "Lean back", "Rest", "Orders", "Hand", "Undo", "Map"]


async def test_an_order_springs_a_card_while_its_holder_is_away(tug):
    assert "trip" in (await tug.game()).hands["east"]
    panel = await pick(tug.bob, await tug.slash(tug.bob, "orders"), "Play a card when…")
    await confirm(tug.bob, await pick(tug.bob, panel, "Trip Up"))

    await type_in(tug, tug.alice, "pull")
    await type_in(tug, tug.dave, "pass")

    assert "East uses Trip Up." in channel_text(tug)


@pytest.mark.parametrize(("typed", "is_undone"), [("  LEAN bak", True), ("zurücklehnen", True), ("rest", False)])
async def test_a_typed_step_is_undone_unless_it_drew_a_card(tug, typed, is_undone):
    await type_in(tug, tug.alice, "answer", answer=typed)

    assert ("is taken back" in (await tug.slash(tug.alice, "undo")).content) is is_undone
    assert [waiting.seat for waiting in (await tug.game()).awaited] == ["north" if is_undone else "east"]


async def test_an_admins_undo_past_a_draw_needs_agreement_and_keeps_the_card_for_whoever_saw_it(tug):
    await type_in(tug, tug.alice, "answer", answer="rest")
    drawn = (await tug.game()).hands["north"][-1]

    assert "has to agree" in (await confirmed(tug, tug.alice, "admin undo", "Go back")).content
    await answer_request(tug, tug.bob)

    game = await tug.game()
    assert (len(game.hands["north"]), game.chance.seen) == (2, [(drawn, "north")])


async def test_the_host_fixes_the_rope(tug):
    await tug.slash(tug.alice, "admin fix rope", player="dave", paces=2)
    await tug.settle()

    assert (await tug.game()).lead_of("east") == 2
    assert "The rope moves 2 towards West." in channel_text(tug)


async def test_its_channel_looks_up_its_own_rules(tug):
    assert "less 2 paces" in (await tug.slash(tug.bob, "rule", question="movement")).content


@pytest.mark.parametrize(("typed", "level"), [(None, "Easy"), (" NORMAL ", "Normal")])
async def test_computer_players_keep_the_level_that_the_game_was_opened_with(server, typed, level):
    await server.slash(server.alice, "game create", game="tug", seats=2, **({"level": typed} if typed else {}))
    await server.settle()
    assert f"Computer players: {level}" in server.notice().content

    await server.restart()
    await server.slash(server.alice, "game start")
    await server.settle()
    await confirm(server.alice, await server.slash(server.alice, "answer", answer="rest"))
    await server.settle()

    assert ("leans back" in channel_text(server)) is (level == "Normal")


async def test_a_level_that_the_game_does_not_have_is_refused(server):
    reply = await server.slash(server.alice, "game create", game="tug", level="hard")

    assert "no level “hard”, only Easy and Normal" in reply.content
    assert not await server.host.games.in_channel(server.channel.id)
