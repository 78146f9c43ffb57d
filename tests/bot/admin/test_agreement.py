"""An admin who plays needs another person's word for whatever could show them dice or a hidden card."""

import discord
import pytest

from engine.core.command import ORDERS, Command
from engine.core.dealing import redeal
from engine.core.orders import Ranking
from tests.bot.admin.operator import answer_request, begin_with, channel_text, confirmed, request

WAITS = "another person at the table has to agree"
DEAL = {"do": "deal", "player": "sol", "card": "secret objective"}


async def fix(table, what, person=None, /, **options):
    return (await table.slash(person or table.alice, f"admin fix {what}", **options)).content


async def undo(table, person=None, **options):
    return (await confirmed(table, person or table.alice, "admin undo", "Go back", **options)).content


async def secrets(table):
    return len((await table.game()).players["sol"].secrets)


@pytest.fixture
async def playing(table):
    await table.play_until("action")
    return table


@pytest.fixture
def mia(table):
    """She manages the server, and has no seat."""
    return table.member(
        "Mia", roles=[table.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))]
    )


async def test_a_card_is_dealt_once_another_player_agrees_even_after_a_restart(playing):
    assert WAITS in await fix(playing, "hand", **DEAL)
    assert "Sol draws 1 secret objective" in request(playing).content
    assert playing.pinged(request(playing)) == {playing.bob.id, playing.carol.id}
    await playing.restart()

    assert "another person" in await answer_request(playing, playing.alice)
    assert "no seat" in await answer_request(playing, playing.dave)
    assert await secrets(playing) == 1

    await answer_request(playing, playing.bob)
    assert "has been answered" in await answer_request(playing, playing.carol)
    assert await secrets(playing) == 2
    assert "Bob has agreed" in channel_text(playing)


@pytest.mark.parametrize("who", ["bob", "alice"])
async def test_a_request_that_is_refused_or_withdrawn_is_off(playing, who):
    await fix(playing, "hand", **DEAL)

    await answer_request(playing, getattr(playing, who), "Refuse")
    await answer_request(playing, playing.carol)

    assert await secrets(playing) == 1


async def test_agreeing_to_one_request_does_not_carry_out_the_next(playing):
    await fix(playing, "reveal")
    shown = request(playing)
    await fix(playing, "hand", **DEAL)

    await playing.bob.click(shown, label="Agree")

    assert await secrets(playing) == 1
    assert (await playing.game()).questions[0].topic == "action"


async def test_a_request_lapses_when_the_game_moves_on_and_not_over_an_order(playing):
    await fix(playing, "hand", **DEAL)
    sitting = await playing.host.loader.sitting(playing.channel.id, playing.carol.id)
    order = Ranking(player="xxcha", topic="never asked", wishes=["imperial"])
    await playing.host.submit(sitting, Command(seat="xxcha", question=ORDERS, answer={}, orders=[order]))
    await answer_request(playing, playing.bob)
    assert await secrets(playing) == 2
    assert (await playing.game()).orders["xxcha"]

    await fix(playing, "hand", **DEAL)
    await fix(playing, "goods", player="sol", trade_goods=1)
    assert "has moved on" in await answer_request(playing, playing.bob)
    assert await secrets(playing) == 2


async def test_a_request_lapses_with_the_office_of_its_host(playing):
    await fix(playing, "hand", **DEAL)
    await playing.slash(playing.alice, "admin host", player=playing.bob)

    assert "no longer the host" in await answer_request(playing, playing.bob)


async def test_a_manager_needs_agreement_once_they_have_held_a_seat(playing, mia):
    assert WAITS not in await fix(playing, "hand", mia, **DEAL)

    for substitute in (mia, playing.carol):
        await confirmed(
            playing, playing.alice, "admin replace", "Hand over the seat", seat="xxcha", substitute=substitute
        )
        assert WAITS in await fix(playing, "hand", mia, **DEAL)


async def test_the_only_person_needs_nobody_and_whoever_joins_them_is_told(playing):
    for seat in ("hacan", "xxcha"):
        await confirmed(playing, playing.alice, "admin replace", "Hand over the seat", seat=seat)

    await fix(playing, "hand", **DEAL)
    assert await secrets(playing) == 2
    await undo(playing)
    assert await secrets(playing) == 1

    for seat, person in (("hacan", playing.bob), ("xxcha", playing.carol)):
        await confirmed(playing, playing.alice, "admin replace", "Hand over the seat", seat=seat, substitute=person)
        assert "".join(playing.dms(person)).count("missed 2 fixes, skips or undos") == 1


async def test_a_substitute_hears_of_no_fix_in_a_game_that_has_had_none(playing):
    await confirmed(
        playing, playing.alice, "admin replace", "Hand over the seat", seat="hacan", substitute=playing.dave
    )

    assert "missed" not in "".join(playing.dms(playing.dave))


@pytest.mark.parametrize(
    ("what", "options", "reason"),
    [
        ("hand", {"do": "deal", "player": "hacan", "card": "action card"}, "deals a hidden card"),
        ("reveal", {}, "turns up a hidden card"),
        ("planet", {"planet": "jord", "owner": "yssaril"}, "can eliminate Sol"),
        ("units", {"do": "remove", "player": "saar", "units": "gf", "where": "101"}, "can eliminate Saar"),
        ("pools", {"player": "saar", "fleet": 0}, "can eliminate Saar"),
        ("law", {"do": "enact", "law": "executive sanctions"}, "discard cards face up"),
        ("technology", {"do": "add", "player": "hacan", "technology": "mageon implants"}, "look at another"),
        ("card", {"player": "hacan", "card": "spy"}, "deals Hacan an action card"),
        ("card", {"player": "sol", "card": "spy"}, None),
        ("planet", {"planet": "retillion", "owner": "hacan"}, None),
        ("units", {"do": "remove", "player": "sol", "units": "gf", "where": "jord"}, None),
        ("law", {"do": "enact", "law": "fleet regulations"}, None),
        ("hand", {"do": "discard", "player": "sol", "card": "action card"}, None),
    ],
)
async def test_a_fix_waits_if_it_could_show_a_card(server, scene, what, options, reason):
    people = {"hacan": server.alice, "sol": server.bob, "yssaril": server.carol, "saar": server.dave}
    await server.start_game(people)
    scene.seat("hacan")
    scene.seat("sol", units={"Jord": "infantry"}, hand=["Sabotage"] * 4)
    scene.seat("yssaril")
    saar = scene.seat("saar", units={"101": "carrier, infantry"})
    for planet in saar.planets:
        scene.game.planets[planet].owner = None
    scene.game.action_deck.cards.remove("spy")
    scene.game.action_deck.discards.append("spy")
    await server.put(scene.game)
    step = (await server.record()).step

    reply = await fix(server, what, **options)

    if reason:
        assert reason in request(server).content
        assert (WAITS in reply, (await server.record()).step) == (True, step)
        await answer_request(server, server.bob)

    assert (await server.record()).step == step + 1, reply


@pytest.mark.parametrize(("fights", "reason"), [(True, "past dice"), (False, None)])
async def test_an_undo_waits_if_it_goes_past_dice(table, scene, fights, reason):
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    scene.seat("hacan", units={"102" if fights else "205": "cruiser"})
    scene.seat("xxcha")
    scene.dice(10, 10, 1)
    sol.activate("102")
    await begin_with(table, scene.game)
    await table.answer("sol", {"cruiser/101": 2})
    await table.play_until("end_turn")

    reply = await undo(table, to="2")

    if reason:
        assert WAITS in reply
        assert reason in request(table).content
        assert (await table.game()).questions[0].topic == "end_turn"
        await answer_request(table, table.bob)

    assert (await table.game()).questions[0].topic == "move"


@pytest.mark.parametrize("card", ["flank_speed", "mageon_implants", None])
async def test_an_undo_waits_if_it_goes_past_a_card_played_or_a_hand_looked_at(table, scene, card):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Flank Speed"], technologies=["Mageon Implants"])
    scene.seat("hacan", hand=["Spy", "Plague"] if card == "mageon_implants" else [])
    scene.seat("xxcha")
    if card != "mageon_implants":
        sol.activate("102")
    await begin_with(table, scene.game)

    await table.answer("sol", {card: 1} if card else {})
    if card is None:
        await table.answer("sol", {"cruiser/101": 1})

    assert (WAITS in await undo(table)) is bool(card)


async def test_the_undo_of_a_deal_waits_and_so_does_its_redo(playing):
    await fix(playing, "hand", **DEAL)
    await answer_request(playing, playing.bob)

    assert WAITS in await undo(playing)
    await answer_request(playing, playing.bob)
    assert await secrets(playing) == 1

    assert WAITS in (await confirmed(playing, playing.alice, "admin redo", "Go back")).content
    await answer_request(playing, playing.bob)
    assert await secrets(playing) == 2


async def test_whether_an_undo_waits_does_not_show_what_others_hold_or_have_ordered(table, scene):
    scene.auto_pass = False
    scene.seat("sol", units={"101": "cruiser"})
    scene.seat("hacan", units={"102": "cruiser"}, hand=["Experimental Battlestation"], secrets=["Cut Supply Lines"])
    scene.seat("xxcha", hand=["Sabotage"])
    twin = redeal(scene.game, "sol", 1)
    twin.run()
    assert twin.players["hacan"].action_cards != scene.game.players["hacan"].action_cards
    twin.orders = {"hacan": [Ranking(player="hacan", topic="never asked", wishes=["imperial"])]}

    async def probe(staged):
        await begin_with(table, staged)
        await table.answer("sol", {"tactical_action": 1})
        await table.answer("sol", {"103": 1})
        await table.play_until("end_turn")
        return (await table.slash(table.alice, "admin undo")).content, await undo(table)

    seen = await probe(scene.game)
    assert seen == await probe(twin)
    assert WAITS not in seen[1]
