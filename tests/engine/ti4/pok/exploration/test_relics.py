"""Fragments, and the relics of Prophecy of Kings."""

import pytest

from data.ti4 import DeckId, Phase, Rule
from tests.actor import refused

CULTURAL, HAZARDOUS, INDUSTRIAL, UNKNOWN = (
    f"{kind}_relic_fragment" for kind in ("cultural", "hazardous", "industrial", "unknown")
)
SHARD, EMPHIDIA, THALNOS = "shard_of_the_throne", "the_crown_of_emphidia", "the_crown_of_thalnos"
SECRETS = ["Form a Spy Network", "Fuel the War Machine", "Cut Supply Lines"]


def gain(scene, relic, **holdings):
    sol = scene.seat("sol", fragments=[CULTURAL] * 3, **holdings)
    scene.finds(relic)
    sol.play(CULTURAL)
    return sol


@pytest.mark.parametrize("fragment", [CULTURAL, HAZARDOUS, INDUSTRIAL])
def test_three_fragments_of_a_type_make_a_relic_and_unknown_ones_fill_in(scene, fragment):
    sol = scene.seat("sol", fragments=[fragment, UNKNOWN, UNKNOWN])
    scene.finds("The Codex")

    sol.play(fragment)

    assert (sol.sheet.fragments, sol.sheet.relics) == ([], ["the_codex"])
    assert scene.game.decks[DeckId.FRONTIER].purged == [UNKNOWN] * 2


@pytest.mark.parametrize("fragments", [[UNKNOWN] * 3, [CULTURAL, CULTURAL, HAZARDOUS], [CULTURAL, HAZARDOUS, UNKNOWN]])
def test_mixed_or_only_unknown_fragments_make_no_relic(scene, fragments):
    sol = scene.seat("sol", fragments=fragments)

    assert not any(sol.can_play(fragment) for fragment in fragments)


def test_an_unknown_fragment_is_kept_unless_the_player_says_otherwise(scene):
    sol = scene.seat("sol", fragments=[CULTURAL, CULTURAL, CULTURAL, UNKNOWN])

    sol.play(CULTURAL)
    sol.take_suggestion()

    assert sol.sheet.fragments == [UNKNOWN]
    assert "No relic is left" in scene.log()


def test_fragments_can_be_traded_and_relics_cannot(scene):
    sol = scene.seat("sol", fragments=[CULTURAL, UNKNOWN], relics=["The Codex"])
    hacan = scene.seat("hacan", trade_goods=2)

    with refused(Rule.RELICS):
        sol.offer(hacan, give={"the_codex": 1})
    sol.offer(hacan, give={CULTURAL: 1}, take={"trade_good": 2})
    hacan.accept(sol)

    assert (sol.sheet.fragments, hacan.sheet.fragments, sol.sheet.trade_goods) == ([UNKNOWN], [CULTURAL], 2)


def test_a_fragment_that_has_been_purged_since_the_offer_cannot_be_delivered(scene):
    sol, hacan = scene.seat("sol", fragments=[CULTURAL] * 3), scene.seat("hacan")
    sol.offer(hacan, give={CULTURAL: 1})
    sol.play(CULTURAL)

    with refused(Rule.TRANSACTIONS):
        hacan.accept(sol)


def test_the_dominus_orb_frees_ships_and_their_cargo(scene):
    sol = scene.seat("sol", units={"301": "carrier", "Jord": "infantry"}, activated=["301"], relics=["Dominus Orb"])

    sol.activate("201")
    sol.play("Dominus Orb")
    sol.move("carrier, infantry")

    assert (sol.units("201"), sol.sheet.relics) == ({"carrier": 1, "infantry": 1}, [])


def test_the_dominus_orb_is_not_offered_while_nothing_is_held_back(scene):
    sol = scene.seat("sol", units={"301": "carrier"}, relics=["Dominus Orb"])
    sol.activate("201")

    assert sol.topic == "move"


def test_the_maw_of_worlds_gives_any_technology_for_all_planets(scene):
    sol = scene.seat("sol", relics=["Maw of Worlds"])
    scene.start(Phase.AGENDA, agendas=["Mutiny"])

    sol.play("Maw of Worlds", "war_sun")

    assert (sol.sheet.technologies, sol.exhausted_planets, sol.sheet.relics) == (["war_sun"], ["jord"], [])


@pytest.mark.parametrize(("pool", "exhausted", "left"), [(0, [], 0), (2, [], 2), (2, ["Scepter of Emelpar"], 1)])
def test_the_scepter_pays_for_following_once_a_round(scene, pool, exhausted, left):
    hacan = scene.seat("hacan", strategy_cards=["Politics"])
    sol = scene.seat("sol", relics=["Scepter of Emelpar"], tokens=(3, 3, pool), exhausted=exhausted)

    hacan.play("Politics")
    scene.play_on(until="follow")
    sol.choose("follow")
    scene.play_on()

    assert (len(sol.hand), sol.tokens[2], "scepter_of_emelpar" in sol.sheet.exhausted) == (2, left, True)


@pytest.mark.parametrize(("fine_points", "left"), [(False, 2), (True, 1)])
def test_the_scepter_pays_for_a_faction_ability_unless_its_owner_declines(scene, fine_points, left):
    sol = scene.seat("sol", relics=["Scepter of Emelpar"])
    if fine_points:
        sol.order("fine_points")

    sol.play("Orbital Drop")
    if fine_points:
        sol.decline("fine_point")

    assert (sol.units("Jord"), sol.tokens[2]) == ({"infantry": 2}, left)


@pytest.mark.parametrize(("tokens", "left"), [((8, 8, 0), (7, 8, 0)), ((8, 7, 1), (8, 7, 0))])
def test_without_reinforcements_the_scepter_takes_a_token_from_another_pool_if_it_must(scene, tokens, left):
    sol = scene.seat("sol", relics=["Scepter of Emelpar"], tokens=tokens)

    sol.play("Orbital Drop")
    scene.play_on()

    assert (sol.tokens, "scepter_of_emelpar" in sol.sheet.exhausted) == (left, tokens[2] == 0)


def test_the_scepter_pays_for_an_objective(scene):
    sol = scene.seat("sol", relics=["Scepter of Emelpar"], tokens=(1, 3, 1))
    scene.start(Phase.STATUS, objectives=["Lead From the Front"])

    sol.choose("Lead From the Front")
    scene.play_on(until="arrange_tokens")

    assert (sol.sheet.points, sol.tokens) == (1, (0, 3, 0))


def test_the_shard_is_worth_a_point(scene):
    assert gain(scene, SHARD).sheet.points == 1


@pytest.mark.parametrize(
    ("system", "planet", "is_lost"), [("101", "Primor", True), ("304", "Arretze", True), ("102", "Quann", False)]
)
def test_the_shard_goes_with_a_legendary_or_a_home_planet(scene, system, planet, is_lost):
    scene.tiles({"101": "Primor", "102": "Quann"})
    sol = scene.seat("sol", units={system: "carrier, infantry"})
    hacan = scene.seat("hacan", planets=["Primor", "Quann"], relics=[SHARD], points=1)

    sol.activate(system)
    sol.land(f"infantry on {planet}")

    assert (SHARD in sol.sheet.relics, sol.sheet.points, hacan.sheet.points) == (is_lost, is_lost, not is_lost)


def test_the_stellar_converter_destroys_a_planet_with_all_on_it(scene):
    scene.tiles({"102": "Quann"})
    scene.attach("Dyson Sphere", "Quann")
    sol = scene.seat("sol", units={"101": "dreadnought"}, relics=["Stellar Converter"])
    scene.seat("hacan", units={"Quann": "pds, 2 infantry"})

    sol.play("Stellar Converter")

    assert (scene.game.planets_in("102"), scene.game.units_in("102")) == ([], [])
    assert scene.game.decks[DeckId.CULTURAL].purged == ["dyson_sphere"]


@pytest.mark.parametrize(
    ("tiles", "holdings"),
    [
        ({"102": "Primor"}, {"units": {"101": "dreadnought"}}),
        ({"101": "Quann"}, {"units": {"101": "dreadnought"}}),
        ({"102": "Quann"}, {"units": {"101": "dreadnought"}, "planets": ["Quann"]}),
        ({"102": "Quann"}, {"units": {"101": "cruiser"}}),
        ({}, {"units": {"203": "dreadnought"}}),
    ],
    ids=["legendary", "in the same system", "own", "no bombardment", "home"],
)
def test_the_stellar_converter_has_no_other_targets(scene, tiles, holdings):
    scene.tiles(tiles)

    assert not scene.seat("sol", relics=["Stellar Converter"], **holdings).can_play("Stellar Converter")


def test_the_codex_takes_three_discarded_cards_in_the_open(scene):
    sol = scene.seat("sol", relics=["The Codex"])
    assert not sol.can_play("The Codex")

    scene.start(prepare=lambda game: game.action_deck.discards.extend(["sabotage", "sabotage", "spy", "veto"]))
    sol.play("The Codex")
    sol.choose("Sabotage", "Sabotage", "Veto")

    assert (sol.hand, scene.game.action_deck.discards) == (["sabotage", "sabotage", "veto"], ["spy"])
    assert "Sabotage" in scene.log("hacan")


def test_the_crown_of_emphidia_explores_after_a_tactical_action(scene):
    scene.tiles({"101": "Quann"})
    sol = scene.seat("sol", planets=["Quann"], relics=[EMPHIDIA])
    scene.finds(CULTURAL)

    sol.activate("102")
    sol.play(EMPHIDIA)

    assert (sol.sheet.fragments, EMPHIDIA in sol.sheet.exhausted) == ([CULTURAL], True)


@pytest.mark.parametrize(("planets", "points"), [(["Quann"], 1), ([], 0)])
def test_the_crown_of_emphidia_is_a_point_for_whoever_has_the_tomb(scene, planets, points):
    scene.tiles({"101": "Quann"})
    scene.attach("Tomb of Emphidia", "Quann")
    sol = scene.seat("sol", planets=planets, relics=[EMPHIDIA])
    scene.start(Phase.STATUS)

    scene.play_on(until="react" if points else "strategy_card")
    if points:
        sol.play(EMPHIDIA)

    assert (sol.sheet.points, len(sol.sheet.relics)) == (points, 1 - points)


@pytest.mark.parametrize(("reroll", "left"), [(6, {"dreadnought": 1}), (4, {"dreadnought": 1}), (3, {})])
def test_the_crown_of_thalnos_rerolls_at_plus_one_and_destroys_what_still_misses(scene, reroll, left):
    sol = scene.seat("sol", units={"101": "dreadnought"}, relics=[THALNOS])
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(1, reroll, 1)

    sol.attack("102", with_="dreadnought")
    sol.play(THALNOS)
    sol.take_suggestion("reroll")

    assert sol.units("102") == left


def test_the_obsidian_brings_a_fourth_secret_objective(scene):
    sol = gain(scene, "The Obsidian", secrets=SECRETS)

    assert (len(sol.sheet.secrets), sol.topic) == (4, "end_turn")


def test_the_prophets_tears_skip_one_prerequisite_and_no_more(scene):
    sol = scene.seat("sol", strategy_cards=["Technology"], relics=["The Prophet's Tears"])

    sol.play("Technology", "The Prophet's Tears")

    assert (sol.can_play("Gravity Drive"), sol.can_play("Fleet Logistics")) == (True, False)


def test_the_prophets_tears_draw_a_card_instead(scene):
    sol = scene.seat("sol", strategy_cards=["Technology"], relics=["The Prophet's Tears"])

    sol.play("Technology")
    sol.decline("react")
    sol.play("Sarween Tools", "The Prophet's Tears")

    assert len(sol.hand) == 1


def test_the_prophets_tears_do_nothing_for_a_technology_that_is_only_gained(scene):
    sol = scene.seat("sol", relics=["Maw of Worlds", "The Prophet's Tears"])
    scene.start(Phase.AGENDA, agendas=["Mutiny"])

    sol.play("Maw of Worlds", "war_sun")

    assert not sol.can_play("The Prophet's Tears")


@pytest.mark.parametrize("leads", [True, False], ids=["primary", "secondary"])
def test_the_nekro_draw_with_the_prophets_tears_when_they_would_research(scene, leads):
    card = "Technology"
    hacan = None if leads else scene.seat("hacan", strategy_cards=[card])
    nekro = scene.seat("nekro", strategy_cards=[card] if leads else [], relics=["The Prophet's Tears"])

    (hacan or nekro).play(card)
    if hacan:
        scene.play_on(until="follow")
        nekro.choose("follow")
    scene.play_on()

    assert len(nekro.hand) == 1
