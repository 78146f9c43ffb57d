"""Firestorm on the simulated Discord."""

import gzip
import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games.firestorm.presenter import FirestormPresenter
from bot.store.games import Status
from engine.core.draft import Draft
from engine.firestorm.computer.advice import advice
from engine.firestorm.orders.habits import Pace
from engine.firestorm.setup import deck_of
from tests.bot.admin.operator import channel_text, mecatol
from tests.bot.test_tug_of_war import controls, pick
from tests.engine.firestorm.scene import Scene

LIST = "1x Violet Den, 14x Foundry World 10x Erzmond; Militia Dart x50"
RAMMER = "- {name: Rammer, names: {de: Rammbock}, type: ship, class: 1, cost: {tp: 1}, attack: %d, copies: unlimited}"


@pytest.fixture
async def lobby(server, monkeypatch):
    monkeypatch.setattr("bot.host.lobby.fresh_seed", lambda: "storm")
    await server.slash(server.alice, "game create", game="firestorm", seats=2)
    server.people = {"alpha": server.alice, "beta": server.bob}
    return server


async def start(server):
    await server.slash(server.bob, "game join")
    await server.slash(server.alice, "game start")
    await server.settle()


async def confirm(server, person, panel):
    """With whatever is left to the suggestion."""
    while green := [control["label"] for control in controls(panel) if control.get("style") == 3]:
        panel = await pick(person, panel, green[-1])
        if "Confirmed" in panel.content:
            break

    await server.settle()
    return panel


async def staged(server, own, theirs):
    """Alice is in her main phase, and both have chosen the quick pace."""
    await start(server)
    scene = Scene()
    for actor in (scene.seat(**own), scene.seat("red", **theirs)):
        Pace(player=actor.seat, speed="quick").file(scene.game)
    scene.start()
    await server.put(scene.game)


@pytest.mark.long
async def test_a_whole_game_against_the_computer_and_its_rematch(lobby, monkeypatch, tmp_path):
    for drawing in ("pictures", "own_pictures", "illustration"):
        monkeypatch.setattr(FirestormPresenter, drawing, getattr(FirestormPresenter.__base__, drawing))

    alice = lobby.alice
    await lobby.slash(alice, "deck paste", name="Swarm", list=LIST)
    await lobby.slash(alice, "deck use", name="swarm")
    await lobby.slash(alice, "game start")
    await confirm(lobby, alice, await lobby.slash(alice, "answer", answer="quick"))

    while (await lobby.record()).status is Status.RUNNING:
        game = await lobby.game()
        [question] = game.questions
        draft = Draft.of(game, "alpha", question.id)
        panel = await lobby.slash(alice, "turn")
        while draft.question:
            answer = advice(draft.view, draft.question)
            typed = ", ".join(f"{count} {choice}" if count > 1 else choice for choice, count in answer.items())
            panel = await (lobby.slash(alice, "answer", answer=typed) if answer else lobby.slash(alice, "pass"))
            draft.add(answer)

        await confirm(lobby, alice, panel)
        assert question.id not in [each.id for each in (await lobby.game()).questions], (typed, panel.content)

    first = await lobby.game()
    assert "has won" in lobby.notice().content
    assert "attacks" in channel_text(lobby)

    assert "has begun" in (await lobby.slash(alice, "rematch")).content
    await confirm(lobby, alice, await lobby.slash(alice, "answer", answer="quick"))
    second = await lobby.game()
    [loser] = set(first.players) - set(first.result.winners)
    assert re.findall(r"Turn 1: (\w+)", channel_text(lobby))[-1].lower() == loser
    assert deck_of(second, "alpha") == {"violet_den": 1, "foundry_world": 14, "ore_moon": 10, "militia_dart": 50}

    mecatol("export", 1, tmp_path / "game.json.gz", "--database", lobby.database)
    mecatol("verify", tmp_path / "game.json.gz")


async def test_the_table_is_pictured_and_a_hand_reaches_its_owner_alone(lobby):
    await start(lobby)
    hand = (await lobby.game()).players["alpha"].hand
    names = [(await lobby.game()).cards[card].name for card in hand]

    assert [picture.filename for message in lobby.public() for picture in message.attachments] == ["table.png"]
    [sent] = [picture for message in lobby.alice.user.dm_channel.history() for picture in message.attachments]
    assert all(name in sent.description and name not in channel_text(lobby) for name in names)
    assert names[0] in (await lobby.slash(lobby.alice, "hand")).content


@pytest.mark.parametrize(("card", "target"), [("twin lasers", "raumlinse"), ("Zwillingslaser", "#3"), ("twin", "3")])
async def test_a_card_and_its_target_are_typed_and_taken_back(lobby, card, target):
    await staged(lobby, {"hand": ["Twin Lasers", "Stun"], "ships": ["Militia Dart", "Raumlinse"]}, {})

    await confirm(lobby, lobby.alice, await lobby.slash(lobby.alice, "play", card=card, target=target))
    assert [piece.card for piece in (await lobby.game()).attached_to("3")] == ["twin_lasers"]
    assert "Twin Lasers" not in channel_text(lobby)

    assert "is taken back" in (await lobby.slash(lobby.alice, "undo")).content
    assert "twin_lasers" in (await lobby.game()).players["alpha"].hand


async def test_an_attack_is_typed_and_the_defender_sees_only_backs(lobby):
    await staged(
        lobby, {"ships": ["Old Colossus", "Raumlinse"]}, {"ships": ["Militia Dart"], "tp": 1, "hand": ["Barrage"]}
    )

    panel = await lobby.slash(lobby.alice, "attack", planet="foundry world", ships="all")
    await confirm(lobby, lobby.alice, await pick(lobby.alice, panel, "The rest fly singly"))

    panel = await lobby.slash(lobby.bob, "turn")
    assert "Defend Foundry World #5 with which ships?" in panel.content + str([each.to_dict() for each in panel.embeds])
    assert "Group 2: face-down ship #8." in channel_text(lobby)


async def test_the_clock_passes_for_a_player_who_could_respond(lobby):
    await staged(lobby, {"hand": ["Wreck"]}, {"ships": ["Raumlinse"], "hand": ["Deny"]})
    await confirm(lobby, lobby.alice, await lobby.slash(lobby.alice, "play", card="wreck"))

    await lobby.wait(hours=11)
    assert (await lobby.game()).effects
    await lobby.wait(hours=3)

    assert "Destroyed: Raumlinse" in channel_text(lobby)


async def test_the_host_fixes_points_and_cards(lobby):
    await staged(lobby, {"ships": ["Raumlinse"]}, {})

    await lobby.slash(lobby.alice, "admin fix table", what="points", player="bob", amount=3)
    await lobby.slash(lobby.alice, "admin fix table", what="destroy", player="alice", card="#2")
    await lobby.slash(lobby.alice, "admin fix table", what="stones", player="alice", amount=2)
    refused = await lobby.slash(lobby.alice, "admin fix table", what="tap", player="alice", card="99")

    game = await lobby.game()
    assert (game.points_of("beta"), game.players["alpha"].scrap, game.players["alpha"].stones) == (3, ["raumlinse"], 2)
    assert "Give the number of a card" in refused.content


async def test_rules_and_cards_are_looked_up(lobby):
    assert "Four stop any card" in (await lobby.slash(lobby.bob, "rule", question="luck stones")).content
    card = (await lobby.slash(lobby.bob, "card", name="Sperrfeuer")).content
    assert "Deal X damage to the target." in card
    assert "our own invention" in card


async def test_a_deck_is_built_kept_shared_and_deleted_outside_any_game(server):
    alice, bob = server.alice, server.bob

    await server.slash(alice, "deck copy", name="Rot", to="My @everyone *deck*")
    edited = await server.slash(alice, "deck edit", name="my @everyone *deck*", add="2x Barrage", remove="War Drums")
    assert "It has Barrage 5 times, and 3 are allowed." in edited.content
    assert "@everyone" not in edited.content

    shared = await server.slash(alice, "deck share", name="My @everyone *deck*")
    code = re.search(r"`(\w+)`", shared.content)[1]
    assert "5x Barrage" in (await server.slash(bob, "deck copy", name=code, to="Hers")).content
    assert "no deck" in (await server.slash(bob, "deck show", name="My @everyone *deck*")).content

    await server.slash(bob, "deck delete", name="hers")
    assert "Hers" not in (await server.slash(bob, "deck show")).content

    mecatol("delete", "user", alice.id, "--yes", "--database", server.database)
    assert await server.host.database.rows("SELECT * FROM collections") == []


async def test_an_illegal_deck_is_refused_with_the_reason(lobby):
    alice = lobby.alice

    assert (
        "It has 30 other cards"
        in (await lobby.slash(alice, "deck paste", name="A", list=LIST.replace("50", "30"))).content
    )
    assert "no deck" in (await lobby.slash(alice, "deck show", name="A")).content

    assert (
        "friendly decks only"
        in (await lobby.slash(alice, "deck paste", name="A", list=LIST.replace("50", "40"))).content
    )
    assert "needs 50 to 80" in (await lobby.slash(alice, "deck use", name="A")).content
    assert "Take a seat" in (await lobby.slash(lobby.bob, "deck use", name="red")).content


async def test_an_operators_card_is_played_and_a_running_game_keeps_it_as_it_was(lobby, tmp_path):
    file = tmp_path / "cards.yaml"
    file.write_text(RAMMER % 4)
    assert "Rammbock: Schiff, Klasse 1, Grün, 1 TP, 4/0." in mecatol("cards", "check", file, "--lang", "de")
    assert "Cards added: 1. Replaced: 0." in mecatol("cards", "add", file, "--database", lobby.database)

    await lobby.slash(lobby.alice, "deck paste", name="Rams", list=LIST.replace("Militia Dart", "Rammbock"))
    await lobby.slash(lobby.alice, "deck use", name="Rams")
    await start(lobby)

    file.write_text(RAMMER % 1)
    assert "Replaced: 1." in mecatol("cards", "add", file, "--database", lobby.database)
    await lobby.restart()

    game = await lobby.game()
    assert (game.players["alpha"].hand, game.cards["rammer"].attack) == (["rammer"] * 4, 4)
    assert "1/0" in (await lobby.slash(lobby.bob, "deck cards", words="rammer")).content

    mecatol("export", 1, tmp_path / "game.json.gz", "--database", lobby.database)
    assert b"Rams" not in gzip.decompress((tmp_path / "game.json.gz").read_bytes())


@pytest.mark.parametrize(("text", "reason"), [
    (RAMMER % 1 + "\n- {name: Bad, type: ship, class: 1, keywords: warp}", "line 2: unknown word “warp”"),
    (RAMMER.replace("Rammbock", "Sperrfeuer") % 1, "Another card is called “Sperrfeuer” already."),
])  # fmt: skip
async def test_a_faulty_file_adds_nothing(server, tmp_path, text, reason):
    file = tmp_path / "cards.yaml"
    file.write_text(text)

    result = CliRunner().invoke(app, ["cards", "add", str(file), "--database", str(server.database)])

    assert (result.exit_code, reason in result.output) == (1, True)
    assert await server.host.database.rows("SELECT * FROM collections") == []
