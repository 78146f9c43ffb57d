"""The frontier cards and the relics of the Codices, and a planet in no system."""

import pytest

from data.ti4 import DeckId, Phase, UnitKind
from engine.ti4.rules.adjacency import presence
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.objectives import progress
from engine.ti4.rules.payment import Currency, available
from engine.ti4.rules.placement import has_room
from engine.ti4.rules.planets import value_of
from engine.ti4.rules.reshaping import add_planet
from engine.ti4.state import NOWHERE
from tests.engine.ti4.exploring import explore_frontier, values

RIFT, NEBULA, SUPERNOVA, ASTEROIDS = 41, 42, 43, 44
BOOK, CIRCLET, JR = "Book of Latvinia", "Circlet of the Void", "JR-XS455-O"
SECRETS = ["Form a Spy Network", "Fuel the War Machine", "Cut Supply Lines", "Establish a Perimeter"]


@pytest.mark.parametrize(
    ("card", "tokens", "goods"),
    [("Minor Entropic Field", 1, 1), ("Entropic Field", 1, 2), ("Major Entropic Field", 1, 3), ("Keleres Ship", 2, 0)],
)
def test_a_windfall_brings_tokens_and_trade_goods(scene, card, tokens, goods):
    sol = explore_frontier(scene, card)
    sol.take_suggestion("gain_tokens")

    assert (sum(sol.tokens) - 8, sol.sheet.trade_goods) == (tokens, goods)


@pytest.mark.parametrize("relics", [["nano_forge"], []])
def test_the_dead_world_gives_a_relic_while_there_is_one(scene, relics):
    assert explore_frontier(scene, "Dead World", *relics).sheet.relics == relics
    assert scene.game.decks[DeckId.FRONTIER].discards == ["dead_world"]


def test_the_dynamis_core_raises_the_commodity_value(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"], relics=["Dynamis Core"])
    sol.play("Trade")

    assert sol.sheet.commodities == 6


def test_the_dynamis_core_pays_the_raised_value_and_leaves_no_excess(scene):
    sol = scene.seat("sol", commodities=6, relics=["Dynamis Core"])
    sol.play("Dynamis Core")

    assert (sol.sheet.trade_goods, sol.sheet.commodities, sol.sheet.relics) == (6, 4, [])


def test_jr_lets_a_player_buy_a_structure(scene):
    sol, hacan = scene.seat("sol", relics=[JR]), scene.seat("hacan")

    sol.play(JR, "hacan")
    hacan.choose("pds/Arretze")

    assert (hacan.units("Arretze"), hacan.sheet.trade_goods) == ({"pds": 1}, 0)
    assert hacan.exhausted_planets == ["hercant", "arretze"]
    assert "jr_xs455_o" in sol.sheet.exhausted


def test_jr_gives_a_trade_good_unasked_to_a_player_who_cannot_pay(scene):
    sol = scene.seat("sol", relics=[JR], exhausted=["Jord"])
    sol.play(JR, "sol")

    assert (sol.sheet.trade_goods, sol.topic) == (1, "end_turn")


@pytest.mark.parametrize("owner", ["sol", "yssaril"])
def test_ssruu_copies_jr_only_from_another_player(scene, owner):
    yssaril = scene.seat("yssaril", leaders=["Ssruu"], relics=[JR] if owner == "yssaril" else [])
    scene.seat("sol", relics=[JR] if owner == "sol" else [])

    assert ("jr_xs455_o/ssruu" in yssaril.options) is (owner == "sol")


def test_the_nano_forge_makes_a_plain_planet_legendary(scene):
    scene.tiles({"101": "Quann", "102": "Primor"})
    sol = scene.seat("sol", planets=["Quann", "Primor"], relics=["Nano-Forge"])

    sol.play("Nano-Forge")

    assert (values(scene, "Quann"), value_of(scene.game, "quann").legendary, sol.sheet.relics) == ((4, 3), True, [])


def test_the_nano_forge_is_not_for_a_home_planet(scene):
    assert not scene.seat("sol", relics=["Nano-Forge"]).can_play("Nano-Forge")


@pytest.mark.parametrize("anomaly", [NEBULA, SUPERNOVA, ASTEROIDS])
@pytest.mark.parametrize(("start", "goal"), [("301", "101"), ("301", "201"), ("201", "000")])
def test_the_circlet_flies_through_into_and_out_of_anomalies_even_when_exhausted(scene, anomaly, start, goal):
    scene.tiles({"201": anomaly})
    sol = scene.seat("sol", units={start: "cruiser"}, relics=[CIRCLET], exhausted=[CIRCLET])

    sol.attack(goal, with_="cruiser")

    assert sol.units(goal) == {"cruiser": 1}


def test_the_circlet_keeps_a_rifts_extra_move_without_the_roll(scene):
    scene.tiles({"201": RIFT})
    sol = scene.seat("sol", units={"301": "carrier"}, relics=[CIRCLET])

    sol.attack("101", with_="carrier")

    assert sol.units("101") == {"carrier": 1}
    assert "rift" not in scene.log()


def test_the_circlet_helps_nobody_else(scene):
    scene.tiles({"201": SUPERNOVA})
    sol = scene.seat("sol", units={"301": "cruiser"})
    scene.seat("hacan", relics=[CIRCLET])

    sol.activate("201")

    assert sol.topic == "end_turn"


def test_the_circlet_explores_any_token_without_the_ships_of_others(scene):
    scene.frontier("101", "102", "207")
    sol = scene.seat("sol", relics=[CIRCLET])
    scene.seat("hacan", units={"102": "cruiser"})
    scene.finds("Unknown Relic Fragment")

    sol.play(CIRCLET)
    assert sol.options == ["101", "207"]

    sol.choose("207")
    assert sol.sheet.fragments == ["unknown_relic_fragment"]


def test_the_book_researches_two_technologies_that_have_no_prerequisites(scene):
    sol = explore_frontier(scene, "Dead World", BOOK)

    sol.choose("Antimass Deflectors")
    assert not sol.can_play("Gravity Drive")
    sol.choose("Sarween Tools")

    assert sol.sheet.technologies == ["antimass_deflectors", "sarween_tools"]


def test_the_book_gives_the_nekro_six_tokens(scene):
    nekro = scene.seat("nekro", fragments=["Cultural Relic Fragment"] * 3)
    scene.finds(BOOK)

    nekro.play("Cultural Relic Fragment")
    scene.play_on()

    assert (sum(nekro.tokens), nekro.sheet.technologies) == (14, [])


@pytest.mark.parametrize(("count", "points", "speaker"), [(4, 1, "hacan"), (3, 0, "sol")])
def test_the_book_is_a_point_with_four_specialties_and_else_the_speaker_token(scene, count, points, speaker):
    planets = ["Wellon", "Thibah", "Tar'mann", "Mehar Xull"]
    scene.tiles(dict(zip(["101", "102", "103", "104"], planets, strict=True)))
    sol = scene.seat("sol", planets=planets[:count], relics=[BOOK])
    scene.seat("hacan")
    scene.start(speaker="hacan")

    sol.play(BOOK)

    assert (sol.sheet.points, scene.game.speaker, sol.sheet.relics) == (points, speaker, [])


def revealing(scene, *relics, **holdings):
    sol = scene.seat("sol", relics=["Neuraloop", *relics], **holdings)
    scene.start(Phase.STATUS)
    scene.play_on(until="react")
    return sol


def test_neuraloop_purges_itself_to_make_a_secret_objective_public(scene):
    sol = revealing(scene)
    [old] = scene.game.objectives

    sol.play("Neuraloop", "secrets")

    [new] = scene.game.objectives
    assert scene.game.box.objectives[new].stage == 0
    assert old in scene.game.decks[DeckId.STAGE_1].cards
    assert (sol.sheet.relics, sol.topic) == ([], "arrange_tokens")


def test_neuraloop_takes_the_shards_point_and_can_be_used_again(scene):
    sol = revealing(scene, "shard_of_the_throne", points=1)
    sol.play("Neuraloop", "shard_of_the_throne", "stage_2")

    assert (sol.sheet.points, sol.can_play("Neuraloop")) == (0, True)


def test_neuraloop_purges_the_dynamis_core_without_its_action(scene):
    sol = revealing(scene, "Dynamis Core", commodities=6)
    sol.play("Neuraloop", "Dynamis Core", "stage_1")

    assert (sol.sheet.commodities, sol.sheet.trade_goods) == (4, 0)


def test_neuraloop_purges_the_obsidian_and_with_it_a_fourth_secret(scene):
    sol = revealing(scene, "The Obsidian", secrets=SECRETS[:1], scored=SECRETS[1:])
    sol.play("Neuraloop", "The Obsidian", "stage_1")

    assert sol.sheet.secrets == []


def test_neuraloop_purges_an_attached_nano_forge(scene):
    scene.tiles({"101": "Quann"})
    scene.attach("Nano-Forge", "Quann")
    revealing(scene, planets=["Quann"]).play("Neuraloop", "Nano-Forge", "stage_1")

    assert values(scene, "Quann") == (2, 1)


def test_a_planet_in_no_system_pays_and_counts_but_holds_no_unit_and_is_never_lost(scene):
    def gain_the_card(game):
        add_planet(game, "custodia_vigilia", NOWHERE)
        game.planets["custodia_vigilia"].owner = "sol"

    sol = scene.seat("sol")
    scene.start(prepare=gain_the_card)
    sol.play("Orbital Drop")
    game = scene.game

    assert sol.units("Jord") == {"infantry": 2}
    assert available(game, "sol", Currency.INFLUENCE) == 5
    assert progress(game, "sol", "expand_borders") == (1, 6)
    assert presence(game, "sol") == {"301"}
    assert not has_room(game, "sol", UnitKind.INFANTRY, "custodia_vigilia")
    assert GainControl.of(game, "winnu", "custodia_vigilia") is None
