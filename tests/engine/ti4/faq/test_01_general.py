"""Answers 1 to 16 of the FAQ in the rules reference."""

import pytest

from data.ti4 import Phase
from engine.core.dice import face
from tests.actor import id_of
from tests.engine.ti4.council import convene, decide, seat_council
from tests.engine.ti4.rules.landmarks import HIT, MISS

ARMOUR = ["Duranium Armor", "Non-Euclidean Shielding"]


@pytest.mark.parametrize(("die", "left"), [(10, {}), (9, {"cruiser": 1})])
def test_faq_01_the_highest_face_of_a_die_is_a_ten(scene, die, left):
    jolnar = scene.seat("jolnar", units={"101": "carrier"})
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(die, HIT)

    jolnar.attack("102", with_="carrier")

    assert hacan.units("102") == left
    assert {face("seed", str(purpose)) for purpose in range(200)} == set(range(1, 11))


@pytest.mark.parametrize(("refuge", "saved"), [({"203": "destroyer"}, {"dreadnought": 2, "destroyer": 1}), ({}, {})])
def test_faq_02_where_nobody_can_win_the_attacker_retreats_or_is_destroyed(scene, refuge, saved):
    letnev = scene.seat("letnev", units={"101": "2 dreadnoughts", **refuge}, technologies=ARMOUR)
    nekro = scene.seat("nekro", units={"102": "2 dreadnoughts"}, technologies=ARMOUR)
    scene.dice(*[MISS] * 4)

    letnev.attack("102", with_="2 dreadnoughts")
    if refuge:
        letnev.decline("announce_retreat")

    assert (letnev.units("102"), letnev.units("203")) == ({}, saved)
    assert nekro.units("102") == {"dreadnought": 2}


@pytest.mark.parametrize(("in_the_way", "passes"), [("space dock", True), ("space dock, fighter", False)])
def test_faq_03_a_fighter_blocks_the_way(scene, in_the_way, passes):
    hacan = scene.seat("hacan", units={"201": "cruiser"})
    scene.seat("saar", units={"101": in_the_way})

    hacan.activate("000")

    assert ("cruiser/201" in hacan.options) is passes


@pytest.mark.parametrize(("technologies", "unrolled"), [(["Plasma Scoring"], 2), ([], 3)])
def test_faq_04_plasma_scoring_adds_one_die_however_many_units_fire(scene, technologies, unrolled):
    scene.tiles({"102": "Saudor"})
    hacan = scene.seat("hacan", units={"101": "3 dreadnoughts"}, technologies=technologies)
    scene.seat("muaat", units={"Saudor": "infantry"})
    scene.dice(*[MISS] * 6)

    hacan.attack("102", with_="3 dreadnoughts")
    hacan.take_suggestion("bombard")

    assert len(scene.dice_left) == unrolled


def test_faq_05_a_planetary_shield_stops_bombardment_but_not_x_89(scene):
    scene.tiles({"102": "Saudor"})
    technologies = ["X-89 Bacterial Weapon", "Fleet Logistics"]
    hacan = scene.seat("hacan", units={"102": "dreadnought"}, technologies=technologies)
    muaat = scene.seat("muaat", units={"Saudor": "pds, 2 infantry"})

    hacan.activate("102")
    muaat.decline("space_cannon")
    assert hacan.topic == "end_turn"

    hacan.play("X-89 Bacterial Weapon")
    assert muaat.units("Saudor") == {"pds": 1}


@pytest.mark.parametrize(("ship", "carried"), [("carrier", {"infantry": 2}), ("cruiser", {})])
@pytest.mark.parametrize(
    ("faction", "hand", "ability"), [("hacan", ["Skilled Retreat"], "Skilled Retreat"), ("naalu", [], "Foresight")]
)
def test_faq_06_a_ship_that_an_ability_moves_picks_up_ground_forces(scene, faction, hand, ability, ship, carried):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    leaver = scene.seat(faction, units={"102": ship, "Saudor": "2 infantry"}, hand=hand)

    sol.attack("102", with_="cruiser")
    leaver.play(ability, "203")
    if carried:
        leaver.pick_units("2 infantry", "evacuate")

    assert leaver.units("203") == {ship: 1, **carried}


@pytest.mark.parametrize("card", ["Direct Hit", "Cut Supply Lines"])
def test_faq_07_a_player_may_show_a_hidden_card_to_one_other(scene, card):
    scene.seat("sol")
    hacan = scene.seat("hacan", hand=["Direct Hit", "Plague"], secrets=["Cut Supply Lines"])
    scene.seat("letnev")

    outcome = hacan.aside({"show/cards": 1}, {"letnev": 1}, {id_of(card): 1})

    assert card in scene.log("letnev")
    assert "Plague" not in scene.log("letnev")
    assert card not in scene.log("sol")
    assert "Hacan shows Letnev 1 card." in scene.log("sol")
    assert outcome.irreversible
    assert scene.awaited == {"sol": "action"}


@pytest.mark.parametrize(("conquered", "at_home"), [([], 1), (["Muaat"], 0)])
def test_faq_08_infantry_ii_do_not_return_without_a_home_planet(scene, conquered, at_home):
    scene.tiles({"102": "Saudor"})
    hacan = scene.seat("hacan", hand=["Plague"], planets=conquered)
    muaat = scene.seat("muaat", units={"Saudor": "infantry"}, technologies=["Infantry II"])
    scene.dice(HIT, HIT)

    hacan.play("Plague", "Saudor")
    hacan.end_turn()

    assert muaat.topic == "action"
    assert len(scene.game.units_of("muaat")) == at_home
    assert scene.game.effects == []


@pytest.mark.parametrize("has_acted", [False, True])
def test_faq_09_a_note_received_within_its_window_can_be_played_at_once(scene, has_acted):
    hacan = scene.seat("hacan")
    creuss = scene.seat("creuss")
    if has_acted:
        hacan.activate("101")

    creuss.offer(hacan, give={"creuss_iff/creuss": 1})
    hacan.accept(creuss)

    assert hacan.can_play("creuss_iff/creuss") is not has_acted


def test_faq_10_whoever_trade_favours_replenishes_in_their_turn_to_follow_and_for_no_token(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    letnev = scene.seat("letnev")
    muaat = scene.seat("muaat")

    sol.play("Trade")
    sol.choose("muaat", topic="invite")
    assert muaat.sheet.commodities == 0

    letnev.choose("follow")
    assert (letnev.sheet.commodities, letnev.tokens) == (2, (3, 3, 1))
    assert (muaat.sheet.commodities, muaat.tokens) == (4, (3, 3, 2))


@pytest.mark.parametrize("commodities", [0, 4])
def test_faq_11_a_trade_agreement_works_on_a_player_whose_commodities_are_full(scene, commodities):
    sol = scene.seat("sol", strategy_cards=["Trade"], commodities=commodities)
    letnev = scene.seat("letnev", notes=["trade_agreement/sol"])

    sol.play("Trade")
    letnev.play("Trade Agreement")

    assert (sol.sheet.commodities, letnev.sheet.trade_goods) == (0, 4)


@pytest.mark.parametrize(("faction", "discarded"), [("sol", 0), ("yssaril", 2)])
def test_faq_12_the_minister_of_policy_sets_off_scheming_again_but_not_neural_motivator(scene, faction, discarded):
    scene.law("Minister of Policy", owner=faction)
    minister = scene.seat(faction, technologies=["Neural Motivator"])
    scene.start(Phase.STATUS)

    scene.play_on(until="strategy_card")

    assert len(minister.hand) == 3
    assert len(scene.game.action_deck.discards) == discarded


def test_faq_13_a_political_secret_leaves_the_armada_in_force(scene):
    fleet = {"101": "5 cruisers"}
    _sol, hacan, letnev = seat_council(scene, hacan={"notes": ["political_secret/letnev"]}, letnev={"units": fleet})
    convene(scene, "Economic Equality")

    hacan.play("Political Secret")
    decide(scene, "against")

    assert letnev.units("101") == {"cruiser": 5}


@pytest.mark.parametrize("played", [True, False])
def test_faq_13_a_political_secret_stops_a_faction_ability_that_is_a_choice(scene, played):
    sol = scene.seat("sol", notes=["political_secret/nekro"], technologies=["Sarween Tools"])
    nekro = scene.seat("nekro")
    convene(scene, "Economic Equality")

    sol.play("Political Secret") if played else sol.decline()

    assert nekro.can_play("Galactic Threat") is not played


def test_faq_14_a_political_secret_stops_neither_faction_technologies_nor_laws(scene):
    scene.law("Committee Formation", owner="xxcha")
    sol = scene.seat("sol", notes=["political_secret/xxcha"], hand=["Imperial Rider"])
    xxcha = scene.seat("xxcha", technologies=["Instinct Training"])
    convene(scene, "Archived Secret")

    sol.play("Political Secret")
    xxcha.decline("react")
    assert not xxcha.can_play("Quash")

    sol.play("Imperial Rider", "sol")
    xxcha.play("Instinct Training")
    xxcha.play("Committee Formation", "xxcha")

    assert len(xxcha.sheet.secrets) == 1


@pytest.mark.parametrize(
    ("fleet", "casualty", "fulfilled"),
    [("carrier", "", True), ("carrier, fighter", "carrier", False), ("dreadnought", "dreadnought", False)],
    ids=["shot down", "fighter stranded", "direct hit"],
)
def test_faq_15_only_the_cannon_itself_turns_a_fleet_to_dust(scene, fleet, casualty, fulfilled):
    scene.tiles({"102": "Saudor"})
    hacan = scene.seat("hacan", units={"101": fleet})
    muaat = scene.seat("muaat", units={"Saudor": "pds"}, secrets=["Turn Their Fleets to Dust"], hand=["Direct Hit"])
    scene.dice(HIT)

    hacan.attack("102", with_=fleet)
    muaat.choose("hacan", topic="space_cannon")
    if casualty == "dreadnought":
        hacan.sustain(casualty)
        muaat.play("Direct Hit")
    elif casualty:
        hacan.lose(casualty)

    assert hacan.units("102") == {}
    assert ("claim/turn_their_fleets_to_dust" in muaat.asides) is fulfilled


@pytest.mark.parametrize(("technologies", "unrolled"), [(["Plasma Scoring"], 0), ([], 2)])
def test_faq_16_plasma_scoring_adds_a_die_on_each_planet_that_is_defended(scene, technologies, unrolled):
    scene.tiles({"102": "Abyz"})
    hacan = scene.seat("hacan", units={"101": "carrier, 2 infantry"})
    muaat = scene.seat("muaat", units={"Abyz": "pds", "Fria": "pds"}, technologies=technologies)
    scene.dice(*[MISS] * 4)

    hacan.attack("102", with_="carrier, 2 infantry")
    muaat.decline("space_cannon")
    hacan.land("infantry on Abyz, infantry on Fria")
    scene.play_on()

    assert len(scene.dice_left) == unrolled
