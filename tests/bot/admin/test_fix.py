import re

import discord

from data.ti4 import Trait
from engine.core.dealing import redeal
from engine.ti4.rules.planets import with_trait
from engine.ti4.rules.promissory_notes import put_in_play
from engine.ti4.simulation.invariants import cards, census, pieces, tokens
from engine.ti4.state import Law
from tests.bot.admin.operator import answer_request, channel_text, confirmed, request


def count(game, seat, kind, **facts):
    return sum(all(getattr(unit, fact) == facts[fact] for fact in facts) for unit in game.units_of(seat, kind))


FIXES = [
    (
        "units",
        {"do": "add", "player": "Bob", "units": "2 DN, damaged ws", "where": "000"},
        lambda game: (
            count(game, "hacan", "dreadnought", system="000") == 2
            and count(game, "hacan", "war_sun", damaged=True) == 1
        ),
    ),
    (
        "units",
        {"do": "damage", "player": " HACAN ", "units": "dn", "where": "mecatol"},
        lambda game: count(game, "hacan", "dreadnought", damaged=True) == 1,
    ),
    (
        "units",
        {"do": "repair", "player": "hacan", "units": "ws", "where": "000"},
        lambda game: count(game, "hacan", "war_sun", damaged=False) == 1,
    ),
    (
        "units",
        {"do": "remove", "player": "sol", "units": "4 gf", "where": "Jord"},
        lambda game: count(game, "sol", "infantry") == 1,
    ),
    (
        "planet",
        {"planet": "mecatol rex", "owner": "hacan", "exhausted": True},
        lambda game: game.planets["mecatol_rex"].exhausted and game.custodians_taken_by == "hacan",
    ),
    ("planet", {"planet": "mecatol_rex", "owner": "Nobody"}, lambda game: game.planets["mecatol_rex"].owner is None),
    ("custodians", {"player": "none"}, lambda game: game.custodians_taken_by is None),
    (
        "pools",
        {"player": "sol", "tactic": 0, "fleet": 9},
        lambda game: [*game.players["sol"].tokens.values()] == [0, 9, 2],
    ),
    (
        "token",
        {"do": "place", "player": "sol", "system": "mecatol"},
        lambda game: game.systems["000"].tokens == ["sol"],
    ),
    ("wormhole", {"token": "beta", "system": "101"}, lambda game: game.systems["101"].wormhole_tokens == ["beta"]),
    (
        "goods",
        {"player": "hacan", "trade_goods": 12, "commodities": 6},
        lambda game: (game.players["hacan"].trade_goods, game.players["hacan"].commodities) == (12, 6),
    ),
    (
        "technology",
        {"do": "add", "player": "sol", "technology": "grav drive"},
        lambda game: "gravity_drive" in game.players["sol"].technologies,
    ),
    (
        "technology",
        {"do": "exhaust", "player": "sol", "technology": "gravity_drive"},
        lambda game: game.players["sol"].exhausted == ["gravity_drive"],
    ),
    ("strategy", {"card": "leadership", "holder": "nobody"}, lambda game: "leadership" in game.strategy_cards),
    (
        "strategy",
        {"card": "imperial", "holder": "xxcha", "exhausted": True},
        lambda game: game.players["xxcha"].exhausted == ["imperial"],
    ),
    (
        "hand",
        {"do": "deal", "player": "xxcha", "card": "action card"},
        lambda game: len(game.players["xxcha"].action_cards) == 1,
    ),
    (
        "law",
        {"do": "enact", "law": "minister of war", "elected": "Carol"},
        lambda game: Law(card="minister_of_war", owner="xxcha") in game.laws,
    ),
    ("law", {"do": "repeal", "law": "minister_of_war"}, lambda game: game.agenda_deck.discards == ["minister_of_war"]),
    ("speaker", {"player": "bob"}, lambda game: game.speaker == "hacan"),
    ("passed", {"player": "hacan", "passed": True}, lambda game: game.players["hacan"].passed),
    ("points", {"player": "sol", "points": 10}, lambda game: game.winner == "sol"),
    ("points", {"player": "sol", "points": 9}, lambda game: game.winner is None and game.questions),
]

REFUSED = [
    ("units", {"do": "add", "player": "sol", "units": "cruiser, 3 ws", "where": "000"}, "2 war suns left"),
    ("units", {"do": "add", "player": "sol", "units": "500 ff", "where": "000"}, ""),
    ("units", {"do": "add", "player": "sol", "units": "pds", "where": "000"}, "stands on a planet"),
    ("units", {"do": "remove", "player": "sol", "units": "6 gf", "where": "jord"}, "there are 5"),
    ("units", {"do": "damage", "player": "sol", "units": "carrier", "where": "jord"}, "cannot be damaged"),
    ("units", {"do": "add", "player": "sol", "units": "dn", "where": "999"}, "not the name"),
    ("pools", {"player": "sol", "tactic": 12}, "1 command token more"),
    ("pools", {"player": "sol"}, "change nothing"),
    ("goods", {"player": "sol", "trade_goods": 3, "commodities": 5}, "4 commodities"),
    ("points", {"player": "sol", "points": 11}, "0 to 10"),
    ("points", {"player": "@everyone", "points": 1}, "not the name"),
    ("law", {"do": "enact", "law": "minister of war"}, "Say whom"),
    ("law", {"do": "repeal", "law": "minister of war"}, "not in force"),
    ("hand", {"do": "give", "player": "sol", "card": "promissory note"}, "receiver"),
    ("hand", {"do": "discard", "player": "sol", "card": "secret objective", "receiver": "sol"}, "receiver"),
    ("card", {"player": "sol", "card": "sabotage"}, "No card lies face up"),
]


async def fix(table, what, person=None, /, **options):
    return (await table.slash(person or table.alice, f"admin fix {what}", **options)).content


async def agreed_fix(table, what, /, **options):
    """Bob agrees if he is asked. Returns the first line of what was done."""
    reply = await fix(table, what, **options)
    if "has to agree" not in reply:
        return reply.splitlines()[0]

    done = next(line for line in request(table).content.splitlines() if line.startswith("> "))
    await answer_request(table, table.bob)
    return done.removeprefix("> ")


async def test_each_fix_does_what_it_says_and_conserves_pieces_and_cards(table):
    await table.play_until("action")
    dealt = census(await table.game())
    objective = (await table.game()).objectives[0]
    scoring = {"player": "hacan", "objective": objective}
    game = await table.game()
    [hazardous, *_others] = with_trait(game, game.planets, Trait.HAZARDOUS)
    mining = {"law": "core mining", "elected": hazardous}
    on_this_board = [
        ("planet", {"planet": hazardous, "owner": "sol"}, lambda game: game.planets[hazardous].owner == "sol"),
        ("law", {"do": "enact", **mining}, lambda game: game.laws == [Law(card="core_mining", planet=hazardous)]),
        ("objective", {"do": "score", **scoring}, lambda game: game.players["hacan"].points == 1),
        ("objective", {"do": "take back", **scoring}, lambda game: not game.players["hacan"].scored),
    ]

    for what, options, is_done in [*on_this_board, *FIXES]:
        assert not is_done(await table.game()), (what, options)
        reply = await agreed_fix(table, what, **options)

        game = await table.game()
        assert is_done(game), (what, reply)
        assert [*pieces(game), *tokens(game), *cards(game, dealt)] == []
        assert reply in [re.sub(r"^\W (?=\w)", "", line) for line in channel_text(table).splitlines()]


async def test_a_fix_that_is_refused_says_why_and_changes_nothing(table):
    record, told = await table.record(), channel_text(table)

    for what, options, reason in REFUSED:
        assert reason in await fix(table, what, **options), options
        assert (await table.record(), channel_text(table)) == (record, told)


async def test_a_fix_is_public_clears_sealed_answers_and_can_be_undone(table):
    await table.answer("hacan")

    await fix(table, "goods", player="sol", trade_goods=5)

    assert len((await table.game()).questions) == 3
    assert "Alice has fixed the game by hand" in channel_text(table)
    assert "nothing that you can undo" in (await table.slash(table.bob, "undo")).content

    await confirmed(table, table.alice, "admin undo", "Go back")
    assert (await table.game()).players["sol"].trade_goods == 0


async def test_only_the_host_and_this_servers_managers_fix_or_get_suggestions(table):
    role = table.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    manager = table.member("Erin", roles=[role])

    assert "Only the game's host" in await fix(table, "points", table.bob, player="hacan", points=9)
    assert await table.bob.autocomplete(table.channel, "admin fix points", "player", "") == []
    assert "has 2 victory points" in await fix(table, "points", manager, player="hacan", points=2)

    elsewhere = table.env.create_guild()
    role = elsewhere.create_role("Managers", permissions=discord.Permissions(administrator=True))
    stranger = elsewhere.add_member(table.env.create_user("Frank"), roles=[role])
    await stranger.slash(elsewhere.create_text_channel("the-game"), "admin fix points", player="hacan", points=9)
    assert (await table.game()).players["hacan"].points == 2


async def suggested(table, what, option, typed):
    choices = await table.alice.autocomplete(table.channel, f"admin fix {what}", option, typed)
    return [choice["value"] for choice in choices]


async def test_suggestions(table):
    assert await suggested(table, "planet", "owner", "") == ["nobody", *(await table.game()).seats]
    assert await suggested(table, "units", "where", "jor") == ["jord"]
    assert (await suggested(table, "token", "system", "10"))[:2] == ["101", "102"]
    assert "2 cv, 3 dreadnought" in await suggested(table, "units", "units", "2 cv, 3 drea")
    assert "gravity_drive" in await suggested(table, "technology", "technology", "grav")


async def test_an_admin_is_told_the_same_whatever_the_others_hold(table):
    await table.play_until("action")
    await agreed_fix(table, "hand", do="deal", player="hacan", card="action card")
    game = await table.game()
    game.action_deck.discards.append(game.action_deck.cards.pop())
    hacan, twin = game.players["hacan"], redeal(game, "sol", 1)
    assert (hacan.action_cards, hacan.secrets) != (twin.players["hacan"].action_cards, twin.players["hacan"].secrets)

    async def probe(staged):
        await table.put(staged)
        return [
            await fix(table, "card", player="sol", card=hacan.action_cards[0]),
            await fix(table, "card", player="hacan", card="ceasefire/hacan"),
            await fix(table, "objective", do="score", player="hacan", objective=hacan.secrets[0]),
            await fix(table, "objective", do="take back", player="hacan", objective=hacan.secrets[0]),
            await fix(table, "law", do="enact", law="fleet regulations"),
            await fix(table, "hand", do="deal", player="hacan", card="secret objective"),
            await fix(table, "hand", do="discard", player="hacan", card="action card"),
            await suggested(table, "card", "card", ""),
            await suggested(table, "objective", "objective", ""),
            await suggested(table, "law", "elected", ""),
            (await table.slash(table.alice, "admin skip")).content,
        ]

    twin.run()
    assert await probe(game) == await probe(twin)


async def test_cards_that_lie_face_up_are_typed_by_name(table):
    game = await table.game()
    game.action_deck.cards.remove("direct_hit")
    game.action_deck.discards.append("direct_hit")
    put_in_play(game, "hacan", "support_for_the_throne/sol")
    await table.put(game)

    await fix(table, "card", player="hacan", card="Direct hit")
    await fix(table, "card", player="sol", card="support for the throne")

    players = (await table.game()).players
    assert players["hacan"].action_cards == ["direct_hit"]
    assert players["hacan"].notes_in_play == []


async def test_a_computer_reveals_an_objective_and_keeps_its_cards(server):
    await server.start_game({"sol": server.alice}, computers=2)
    await server.play_until("action")
    computer = (await server.record()).computers[0]

    await fix(server, "speaker", player=computer)
    await fix(server, "reveal")
    await fix(server, "hand", do="score", player=computer, card="secret objective")

    game = await server.game()
    assert len(game.objectives) == 3
    assert game.players[computer].scored == []
    assert "keeps their cards" in channel_text(server)
