"""Gates of Okima on the simulated Discord."""

import pytest

from bot.store.games import Status
from engine.core.command import advance
from engine.okima.lists.composing import list_in_hand
from tests.bot.admin.operator import channel_text, confirmed, mecatol
from tests.bot.test_tug_of_war import controls, pick
from tests.engine.okima.scene import Scene


@pytest.fixture
async def okima(server):
    """Alice is Red and Bob is Blue, at their first orders."""
    await server.slash(server.alice, "game create", game="Gates of Okima", seats=2)
    await server.slash(server.bob, "game join")
    await server.slash(server.alice, "game start")
    await server.settle()

    seats = {player.user_id: seat for seat, player in (await server.record()).seated.items()}
    server.people = {seats[person.id]: person for person in (server.alice, server.bob)}
    return server


def words(message):
    return "\n".join([message.content, *(f"{embed.title}\n{embed.description}" for embed in message.embeds)])


def pictures(messages):
    return [picture.filename for message in messages for picture in message.attachments]


async def confirm(okima, person, panel):
    green = next(control["label"] for control in controls(panel) if control.get("style") == 3)
    reply = await pick(person, panel, green)
    await okima.settle()
    assert "Confirmed" in reply.content or "Your answer is in" in reply.content


async def submit(okima, person):
    await confirm(okima, person, await okima.slash(person, "pass"))


async def test_a_round_is_typed_and_only_its_open_parts_reach_the_channel(okima):
    red, blue = okima.people["red"], okima.people["blue"]
    assert "reconstruction" in channel_text(okima) + words(okima.notice()) + "".join(map(words, okima.public()))

    await okima.slash(red, "research", technology="light shps")
    await okima.slash(red, "answer", answer="Corvette")
    await okima.slash(red, "build", what="KOLONIESCHIFF")
    panel = await okima.slash(red, "move", units="corvette, colony ship", where="201")
    assert "Listed: Build 1 × Colony Ship in 301 (5 food and 1 space capacity)" in words(panel)
    assert "Left after this list: 12 money · 8 food" in words(panel)

    await submit(okima, red)
    await submit(okima, blue)

    assert [unit.design for unit in (await okima.game()).units_at("red", "201")] == ["colony_ship", "corvette"]
    assert ("Research Light Ships" in channel_text(okima), "Corvette" in channel_text(okima)) == (True, False)
    assert set(pictures(okima.public())) == {"map.png", "states.png"}
    assert pictures(blue.user.dm_channel.history())[-2:] == ["own-map.png", "own-sheet.png"]
    assert "201: 1 × Colony Ship and 1 × Corvette" in (await okima.slash(red, "hand")).content


@pytest.mark.parametrize(
    ("command", "fields", "why"),
    [
        ("research", {"technology": "heavy industry"}, "Heavy Industry"),
        ("build", {"what": "colony ship", "where": "201"}, "301"),
        ("build", {"what": "trade route"}, "It needs Drives I."),
        ("move", {"units": "research ship", "where": "310"}, "cannot reach 310"),
        ("design", {"what": "corvette", "equipment": "2 light gun"}, "does not fit"),
        ("replay", {}, "no space battle"),
    ],
)
async def test_what_cannot_be_done_is_refused_with_its_cause_and_lists_nothing(okima, command, fields, why):
    red = okima.people["red"]

    assert why in words(await okima.slash(red, command, **fields))
    assert "Listed" not in words(await okima.slash(red, "turn"))


async def test_a_list_is_clicked_together_and_a_submission_undone(okima):
    red = okima.people["red"]
    panel = await pick(red, await okima.slash(red, "turn"), "Research")
    await pick(red, panel, "Automation")
    await submit(okima, red)
    assert len(list_in_hand(await okima.game(), "red").entries) == 1

    assert "taken back" in (await okima.slash(red, "undo")).content
    assert list_in_hand(await okima.game(), "red").entries == []


async def test_the_designer_shows_values_cost_and_odds(okima):
    reply = await okima.slash(okima.bob, "design", what="cruiser", equipment="2 concave gun, improved shield")

    assert "shield 3, armour 1, hull 2" in reply.content
    assert "Each ship costs 8 money and 2 space capacity. Its equipment costs 8 money, once." in reply.content
    assert "One against one Standard Cruiser, it wins" in reply.content


@pytest.mark.parametrize(
    ("question", "source"),
    [("torpedo", "Stated in the printed"), ("junta", "Our own rule"), ("space battles", "Inferred from the printed")],
)
async def test_a_look_up_says_where_a_rule_comes_from(okima, question, source):
    assert source in words(await okima.slash(okima.bob, "rule", question=question))


async def test_the_host_fixes_stocks_units_technologies_colonies_and_points(okima):
    for fix, fields in {
        "stock": {"what": "food", "change": -3},
        "forces": {"what": "cruiser", "system": "201", "change": 2},
        "knowledge": {"technology": "robots"},
        "colony": {"system": "201", "level": 2},
        "score": {"change": 1},
    }.items():
        await okima.slash(okima.alice, f"admin fix {fix}", player="red", **fields)

    game = await okima.game()
    red = game.empires["red"]
    assert (red.stock["food"], len(red.warships), red.technologies, red.gifts) == (10, 2, ["robots"], 1)
    assert (game.colonies["201"].level, game.fleets["201"]) == (2, ["red"])


async def test_participants_get_a_replay_and_the_channel_does_not(okima):
    scene = Scene()
    scene.neutrals("201", "pirate")
    scene.red.units("301", "standard_cruiser")
    scene.game.stack = (await okima.game()).stack
    advance(scene.game)
    await okima.put(scene.game)
    red, blue = okima.people["red"], okima.people["blue"]

    await okima.slash(red, "move", units="all", where="201")
    await okima.slash(red, "answer", answer="nothing more")
    await submit(okima, red)
    await submit(okima, blue)

    assert pictures([await okima.slash(red, "replay")]) == ["battle-201.png"]
    assert [
        "battle-201.png" in pictures(each)
        for each in (red.user.dm_channel.history(), blue.user.dm_channel.history(), okima.public())
    ] == [True, False, False]


@pytest.mark.long
async def test_a_whole_game_against_the_computer_is_played_checked_and_exported(server, tmp_path, monkeypatch):
    """Alice takes advice for two rounds, and then submits empty lists."""
    monkeypatch.setattr("bot.games.okima.presenter.OkimaPresenter.pictures", lambda *_drawn: [])
    monkeypatch.setattr("bot.games.okima.presenter.OkimaPresenter.own_pictures", lambda *_drawn, seat: [])
    monkeypatch.setattr("bot.games.okima.presenter.OkimaPresenter.illustration", lambda *_drawn: None)
    await server.slash(server.alice, "game create", game="Gates of Okima", seats=2)
    await server.slash(server.alice, "game start")
    await server.settle()

    while (await server.record()).status is Status.RUNNING:
        game = await server.game()
        if game.round < 3 and list_in_hand(game, game.questions[0].seat):
            await server.slash(server.alice, "advise")

        panel = await server.slash(server.alice, "answer", answer="auto")
        while not any(control.get("style") == 3 for control in controls(panel)):
            panel = await server.slash(server.alice, "answer", answer="auto")
        await confirm(server, server.alice, panel)

    assert "has won" in server.notice().content
    assert channel_text(server).count("Found a colony in") > 3

    await confirmed(server, server.alice, "game end", "Close the game")
    mecatol("export", 1, tmp_path / "game.json.gz", "--database", server.database)
    mecatol("verify", tmp_path / "game.json.gz")
