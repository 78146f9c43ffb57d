"""Twilight Imperium 3 on the simulated Discord."""

import pytest

from bot.games.ti3.presenter import TI3Presenter
from bot.games.wording import wording_of
from bot.store.games import Player
from data.ti3 import CARDS, Pool, UnitKind
from engine.ti3.editions import OFFERING
from engine.ti3.rules.units import count_kinds
from tests.bot.admin.operator import channel_text
from tests.bot.firestorm.test_discord import confirm
from tests.engine.ti3.scene import Scene


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("bot.host.lobby.fresh_seed", lambda: "lazax")


async def start(server, **choices):
    await server.slash(server.alice, "game create", game="ti3", seats=3, faction="sol", colour="purple", **choices)
    await server.slash(server.bob, "game join", faction="Emirates of Hacan")
    await server.slash(server.carol, "game join", faction="xxcha")
    await server.slash(server.alice, "game start")
    await server.settle()


@pytest.fixture
async def turn(server):
    """It is the turn of Alice, who is Sol, with Wellon next door."""
    await start(server)
    scene = Scene()
    scene.tiles({"201": "Wellon"})
    units = {"301": "carrier, cruiser", "Jord": "space dock, 3 ground forces"}
    scene.seat("sol", units=units, strategy_cards=["Technology"], trade_goods=2, abilities=[])
    scene.seat("hacan", passed=True, abilities=[], counters=(0, 3, 0))
    scene.seat("xxcha", passed=True, abilities=[], counters=(0, 3, 0))
    scene.start()
    await server.put(scene.game)
    return server


async def typed(server, *commands):
    for command, fields in commands:
        panel = await server.slash(server.alice, command, **fields)

    await confirm(server, server.alice, panel)
    return await server.game()


async def test_wishes_are_granted_and_a_secret_objective_reaches_its_holder_alone(server):
    await start(server, sets="se")
    game = await server.game()
    assert set(game.players) == {"sol", "hacan", "xxcha"}
    assert game.players["sol"].colour == "purple"
    assert len({player.colour for player in game.players.values()}) == 3
    assert "Shattered Empire" in channel_text(server)

    secret = CARDS[game.players["sol"].secrets[0]].name
    assert secret in "".join(server.dms(server.alice))
    assert secret in (await server.slash(server.alice, "hand")).content
    assert secret not in channel_text(server) + (await server.slash(server.bob, "hand")).content


@pytest.mark.parametrize(
    ("choices", "reason"), [({"seats": 7}, "3 to 6 seats"), ({"faction": "muaat"}, "not the name of anything")]
)
async def test_the_lobby_says_why_it_refuses_what_needs_the_expansion(server, choices, reason):
    assert reason in (await server.slash(server.alice, "game create", game="ti3", **choices)).content


def test_every_preset_opens_a_table_that_is_described(module):

    for preset in OFFERING.presets:
        options = module.setup.options(module.rules.offering.preset(preset), 4)
        game, players = module.setup.begin(options, [Player(None, "")] * 4, "seed")

        assert module.setup.seating(game) == {player.seat: player.identity for player in players}
        assert "Base game" not in wording_of(module)(module.setup.describe(options))


async def test_a_tactical_action_is_typed(turn):
    game = await typed(
        turn,
        ("activate", {"system": "wellon"}),
        ("move", {"units": "cv, Cruiser"}),
        ("load", {"units": "2 gf"}),
        ("land", {}),
    )

    assert game.planets["wellon"].owner == "sol"
    assert count_kinds(game.units_in("201")) == {"carrier": 1, "cruiser": 1, "ground_force": 2}


async def test_units_are_built_at_home(turn):
    game = await typed(turn, ("activate", {"system": "home"}), ("produce", {"units": "dd 2 ff"}))

    assert len(game.units_of("sol", UnitKind.FIGHTER)) == 2
    assert game.units_of("sol", UnitKind.DESTROYER)


async def test_research_plays_the_strategy_card(turn):
    game = await typed(turn, ("research", {"technology": "hylar"}))

    assert game.players["sol"].technologies == ["hylar_v_assault_laser"]
    assert "technology" in game.played_strategy_cards


async def test_trade_goods_are_given(turn):
    game = await typed(turn, ("give", {"player": "hacan", "goods": "2 tg"}))

    assert [game.players[seat].trade_goods for seat in ("sol", "hacan")] == [0, 2]


async def test_commands_out_of_place_say_why(turn):
    assert "before you pass" in (await turn.slash(turn.alice, "pass")).content
    assert "two adjacent systems" in (await turn.slash(turn.alice, "transfer", systems="301 201")).content
    assert "`/activate`" in (await turn.slash(turn.alice, "move", units="cv")).content


async def test_rules_and_cards_are_those_of_this_edition(turn):
    assert "activated already" in (await turn.slash(turn.alice, "rule", question="retreat")).content
    assert "5 resources" in (await turn.slash(turn.alice, "card", name="dreadnought")).content


async def test_an_admin_sets_things_right(turn):
    async def fix(what, **fields):
        return (await turn.slash(turn.alice, f"admin fix {what}", **fields)).content

    await fix("units", do="add", player="hacan", units="2 dn", where="101")
    await fix("units", do="damage", player="hacan", units="dreadnought", where="101")
    await fix("units", do="remove", player="sol", units="2 gf", where="jord")
    await fix("planet", planet="wellon", owner="Bob", exhausted=True)
    await fix("pools", player="xxcha", fleet=5)
    await fix("token", do="place", player="sol", system="wellon")
    await fix("goods", player="sol", trade_goods=7)
    await fix("points", player="sol", points=3)
    await fix("technology", do="add", player="sol", technology="sarween")
    game = await turn.game()

    assert [unit.damaged for unit in game.units_in("101")] == [True, False]
    assert len(game.units_of("sol", UnitKind.GROUND_FORCE)) == 1
    assert (game.planets["wellon"].owner, game.planets["wellon"].exhausted) == ("hacan", True)
    assert (game.players["xxcha"].counters[Pool.FLEET], game.systems["201"].counters) == (5, ["sol"])
    sol = game.players["sol"]
    assert (sol.trade_goods, sol.points, sol.technologies) == (7, 3, ["sarween_tools"])

    assert "cannot have units" in await fix("units", do="add", player="sol", units="dd", where="101")
    assert "onto a planet" in await fix("units", do="add", player="sol", units="gf", where="301")
    assert "Remove the units" in await fix("planet", planet="jord", owner="nobody")
    assert "supply allows" in await fix("pools", player="sol", command=17)
    assert "hidden card" in await fix("draw", player="sol")
    assert (await turn.game()).save() == game.save()


async def test_a_panel_and_the_close_ups_have_pictures(turn, module, monkeypatch):
    monkeypatch.setattr(type(module.presenter), "illustration", TI3Presenter.illustration)

    for command, fields in (("system", {"system": "wellon"}), ("sheet", {}), ("activate", {"system": "201"})):
        assert (await turn.slash(turn.alice, command, **fields)).attachments
