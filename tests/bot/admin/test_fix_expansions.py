"""`/admin fix` with leaders, exploration and captured units."""

import pytest

from engine.ti4.rules.planets import value_of
from engine.ti4.simulation.invariants import cards, census, pieces, tokens
from tests.bot.admin.test_fix import agreed_fix, fix

FRAGMENT = "cultural_relic_fragment"


@pytest.fixture
async def staged(table, scene):
    scene.sets = ["pok", "codex"]
    scene.tiles({"101": "Primor", "102": "Wellon", "201": "Quann"})
    scene.finds(FRAGMENT, FRAGMENT, "Rich World", "Enigmatic Device", "Dominus Orb", "Nano-Forge", "The Codex")
    scene.seat("sol", leaders=["Evelyn DeLouis"], locked=["Claire Gibson", "Jace X"], planets=["Primor", "Wellon"])
    scene.seat("hacan", units={"103": "4 carriers"})
    scene.seat("xxcha")
    scene.start(options={"total_war": True, "minor_factions": True})
    scene.game.systems["201"].minor = "letnev"
    await table.put(scene.game)
    return table


def sol(game):
    return game.players["sol"]


def holding(do, card, player="sol"):
    return "holding", {"do": do, "player": player, "card": card}


def marker(do, which, where):
    return "marker", {"do": do, "marker": which, "where": where}


def captivity(do, units):
    return "units", {"do": do, "player": "hacan", "units": units, "where": "sol"}


def guards(do, units, where):
    return "units", {"do": do, "player": " Neutral", "units": units, "where": where}


FIXES = [
    (*holding("unlock", "Hero"), lambda game: "jace_x" in sol(game).leaders),
    (*holding("purge", "jace"), lambda game: game.purged == ["jace_x"]),
    (*holding("add", "Held"), lambda game: not game.purged and "jace_x" in sol(game).leaders),
    (*holding("lock", "jace_x"), lambda game: "jace_x" in sol(game).locked),
    (*holding("exhaust", "agent"), lambda game: "evelyn_delouis" in sol(game).exhausted),
    (*holding("ready", "evelyn"), lambda game: "evelyn_delouis" not in sol(game).exhausted),
    (*holding("add", "crf"), lambda game: sol(game).fragments == [FRAGMENT]),
    (*holding("add", "cultural fragment"), lambda game: sol(game).fragments == [FRAGMENT] * 2),
    (*holding("remove", "crf"), lambda game: game.deck_of(FRAGMENT).discards == [FRAGMENT]),
    (*holding("add", "enigmatic"), lambda game: sol(game).finds == ["enigmatic_device"]),
    (*holding("add", "dominus orb"), lambda game: sol(game).relics == ["dominus_orb"]),
    (*holding("remove", "dominus orb"), lambda game: "dominus_orb" in game.deck_of("dominus_orb").cards),
    (*holding("exhaust", "atrament"), lambda game: "the_atrament" in sol(game).exhausted),
    ("planet", {"planet": "primor", "owner": "hacan"}, lambda game: "the_atrament" in game.players["hacan"].exhausted),
    ("planet", {"planet": "wellon", "attach": "rich world"}, lambda game: value_of(game, "wellon").resources == 2),
    ("planet", {"planet": "jord", "attach": "rich world"}, lambda game: game.attachments == {"rich_world": "jord"}),
    ("planet", {"planet": "jord", "detach": "rich world"}, lambda game: not game.attachments),
    ("planet", {"planet": "wellon", "attach": "nano"}, lambda game: value_of(game, "wellon").legendary),
    ("planet", {"planet": "wellon", "detach": "nano"}, lambda game: sol(game).relics == ["nano_forge"]),
    ("planet", {"planet": "jord", "commodities": 7}, lambda game: game.planets["jord"].spoils == 7),
    (*marker("place", "frontier", "104"), lambda game: game.systems["104"].frontier),
    (*marker("remove", "frontier", "104"), lambda game: not game.systems["104"].frontier),
    (*marker("place", "gamma", "wellon"), lambda game: game.systems["102"].wormholes == ["gamma"]),
    (*marker("place", "alpha_storm", "104"), lambda game: game.systems["104"].wormholes == ["alpha"]),
    (*marker("place", "beta_storm", "105"), lambda game: not game.systems["104"].storm and game.systems["105"].storm),
    (*marker("place", "active_nexus", "nexus"), lambda game: len(game.systems["901"].wormholes) == 3),
    ("marker", {**marker("place", "sleeper", "jord")[1], "player": "hacan"}, lambda game: game.planets["jord"].sleeper),
    (*marker("remove", "sleeper", "jord"), lambda game: not game.planets["jord"].sleeper),
    (*marker("place", "mirage", "202"), lambda game: game.planets_in("202") == ["mirage"]),
    ("planet", {"planet": "mirage", "owner": "sol"}, lambda game: "mirage" in game.planets_of("sol")),
    (*marker("remove", "mirage", "202"), lambda game: "mirage" not in game.planets),
    (*guards("add", "3 gf", "quann"), lambda game: game.defender_of("quann") == "neutral"),
    (*guards("remove", "gf", "quann"), lambda game: len(game.units_of("neutral")) == 2),
    ("wormhole", {"token": "gamma", "system": "106"}, lambda game: game.systems["106"].wormholes == ["gamma"]),
    (*captivity("capture", "2 ca, mech, 3 gf"), lambda game: len(game.kept_units) == 6),
    (*captivity("release", "ca, 3 gf"), lambda game: [unit.kind for unit in game.kept_units] == ["cruiser", "mech"]),
    ("pools", {"player": "sol", "others": "hacan, Carol"}, lambda game: sol(game).foreign_tokens == ["hacan", "xxcha"]),
    ("pools", {"player": "sol", "others": "nobody"}, lambda game: not sol(game).foreign_tokens),
]

REFUSED = [
    (*holding("lock", "agent"), "never locked"),
    (*holding("unlock", "jace", player="hacan"), "does not belong to Hacan"),
    (*holding("exhaust", "hero"), "no agent, relic or legendary card"),
    (*holding("remove", "dominus orb"), "does not have"),
    (*holding("add", "atrament"), "goes with Primor"),
    (*holding("add", "obsidian"), "is in play"),
    ("planet", {"planet": "jord", "detach": "rich world"}, "not attached"),
    (*marker("place", "active_nexus", "104"), "not the nexus"),
    (*marker("remove", "gamma", "104"), "change nothing"),
    (*marker("place", "sleeper", "jord"), "Say whose"),
    (*marker("place", "mirage", "102"), "without planets"),
    (*guards("add", "gf", "jord"), "Neutral units are infantry"),
    (*guards("add", "gf", "mecatol rex"), "Neutral units are infantry"),
    (*guards("add", "gf", "104"), "Neutral units are infantry"),
    (*guards("add", "mech", "quann"), "Neutral units are infantry"),
    (*captivity("capture", "cv"), "0 left"),
    (*captivity("release", "cv"), "has not captured"),
    ("pools", {"player": "sol", "others": "sol"}, "own token"),
]


async def test_each_fix_does_what_it_says_and_conserves_pieces_and_cards(staged):
    dealt = census(await staged.game())

    for what, options, is_done in FIXES:
        assert not is_done(await staged.game()), (what, options)
        reply = await agreed_fix(staged, what, **options)

        game = await staged.game()
        assert is_done(game), (what, options, reply)
        assert [*pieces(game), *tokens(game), *cards(game, dealt)] == []


async def test_a_fix_that_is_refused_says_why_and_changes_nothing(staged):
    record = await staged.record()

    for what, options, reason in REFUSED:
        assert reason in await fix(staged, what, **options), options
        assert await staged.record() == record


async def test_an_admin_needs_agreement_to_give_their_own_seat_a_relic_but_not_another(staged):
    assert "has to agree" not in await fix(staged, "holding", do="add", player="hacan", card="dominus orb")
    assert "has to agree" in await fix(staged, "holding", do="add", player="sol", card="the codex")


async def test_a_base_game_takes_none_of_it(table):
    record = await table.record()
    others = [("pools", {"player": "sol", "others": "hacan"}), ("planet", {"planet": "jord", "commodities": 1})]
    gamma = ("wormhole", {"token": "gamma", "system": "101"})

    for what, options in [
        holding("add", "hero"),
        marker("place", "frontier", "101"),
        captivity("capture", "ca"),
        gamma,
        marker("place", "mirage", "101"),
        guards("add", "gf", "mecatol rex"),
        *others,
    ]:
        await fix(table, what, **options)
        assert await table.record() == record, options
