import pytest

from data.ti4 import UnitKind
from tests.actor import id_of
from tests.engine.ti4.council import HARMLESS, convene, decide, seat_council

both = pytest.mark.parametrize("played", [True, False])


def react(player, card, played, *targets):
    return player.play(card, *targets) if played else player.decline("react")


@pytest.mark.parametrize("card", ["Harness Energy", "Rally"])
def test_an_empty_system_gives_neither_energy_nor_a_rally(scene, card):
    sol = scene.seat("sol", hand=[card])

    sol.activate("101")

    assert not sol.can_play(card)


def test_harness_energy_replenishes_at_an_anomaly(scene):
    scene.tiles({"101": 41})
    sol = scene.seat("sol", hand=["Harness Energy"])

    sol.activate("101")
    sol.play("Harness Energy")

    assert sol.sheet.commodities == 4


def test_rally_adds_two_fleet_tokens(scene):
    sol = scene.seat("sol", hand=["Rally"])
    scene.seat("hacan", units={"101": "cruiser"})

    sol.activate("101")
    sol.play("Rally")

    assert sol.tokens == (2, 5, 2)


@both
def test_solar_flare_silences_cannons_and_the_battlestation(scene, played):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Solar Flare"])
    hacan = scene.seat("hacan", units={"Wellon": "pds, space dock"}, hand=["Experimental Battlestation"])

    sol.activate("102")
    react(sol, "Solar Flare", played)
    sol.move("cruiser")

    assert (sol.topic, hacan.topic) == (("end_turn", None) if played else (None, "react"))


@pytest.mark.parametrize(("system", "playable"), [("101", True), ("102", False)])
def test_counterstroke_takes_the_token_back_from_the_active_system(scene, system, playable):
    sol = scene.seat("sol")
    hacan = scene.seat("hacan", activated=["101"], hand=["Counterstroke"])

    sol.activate(system)
    assert hacan.can_play("Counterstroke") is playable

    if playable:
        hacan.play("Counterstroke")
        assert (hacan.tokens, scene.game.systems["101"].tokens) == ((4, 3, 2), ["sol"])


@pytest.mark.parametrize(("system", "playable"), [("101", True), ("102", False)])
def test_forward_supply_base_pays_when_units_are_threatened(scene, system, playable):
    sol = scene.seat("sol")
    hacan = scene.seat("hacan", units={"101": "cruiser"}, hand=["Forward Supply Base"])

    sol.activate(system)
    assert hacan.can_play("Forward Supply Base") is playable

    if playable:
        hacan.play("Forward Supply Base", "sol")
        assert (hacan.sheet.trade_goods, sol.sheet.trade_goods) == (3, 1)


def test_blitz_lets_ships_but_no_fighters_bombard_with_nothing_to_land(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, cruiser, fighter"}, hand=["Blitz"])
    hacan = scene.seat("hacan", units={"Wellon": "3 infantry"})
    scene.dice(6, 5)

    sol.attack("102", with_="carrier, cruiser, fighter")
    sol.play("Blitz")
    sol.take_suggestion("bombard")

    assert (hacan.units("Wellon"), scene.dice_left) == ({"infantry": 2}, [])


@both
def test_ghost_squad_meets_the_invaders(scene, played):
    scene.tiles({"102": "Lazar"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    hacan = scene.seat("hacan", units={"Sakulag": "2 infantry"}, planets=["Lazar"], hand=["Ghost Squad"])
    scene.dice(1, 10, 1)

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry on Lazar")
    react(hacan, "Ghost Squad", played)
    if played:
        hacan.take_suggestion()

    assert hacan.units("Lazar") == ({"infantry": 2} if played else {})


def test_reflective_shielding_adds_its_hits_to_those_of_the_roll(scene):
    sol = scene.seat("sol", units={"101": "dreadnought"}, hand=["Reflective Shielding"])
    hacan = scene.seat("hacan", units={"102": "3 cruisers"})
    scene.dice(10, 10, 1, 1)

    sol.attack("102", with_="dreadnought")
    sol.sustain("dreadnought")
    sol.play("Reflective Shielding")

    assert (sol.damaged("102"), hacan.units("102")) == ({"dreadnought": 1}, {})


def test_reflective_shielding_does_not_answer_a_space_cannon(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "dreadnought"}, hand=["Reflective Shielding"])
    hacan = scene.seat("hacan", units={"Wellon": "pds"})
    scene.dice(10)

    sol.attack("102", with_="dreadnought")
    hacan.take_suggestion("space_cannon")
    sol.sustain("dreadnought")

    assert sol.topic == "end_turn"


@both
def test_scramble_frequency_has_the_cannon_roll_again(scene, played):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Scramble Frequency"])
    hacan = scene.seat("hacan", units={"Wellon": "pds"})
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")
    hacan.take_suggestion("space_cannon")
    react(sol, "Scramble Frequency", played)

    assert bool(sol.units("102")) is played


@both
def test_hack_election_turns_the_order_round(scene, played):
    sol, _hacan, _letnev = seat_council(scene, sol={"hand": ["Hack Election"]})
    convene(scene, "Mutiny")

    react(sol, "Hack Election", played)

    assert scene.awaited == {"letnev" if played else "hacan": "vote"}


def test_insider_information_shows_the_next_agenda_to_its_player_alone(scene):
    sol, _hacan, _letnev = seat_council(scene, sol={"hand": ["Insider Information"]})
    convene(scene, "Mutiny")

    sol.play("Insider Information")

    assert (HARMLESS in scene.log("sol"), HARMLESS in scene.log("hacan")) == (True, False)
    assert scene.game.agenda_deck.cards[0] == id_of(HARMLESS)


@pytest.mark.parametrize(("prediction", "fleet"), [("for", 2), ("against", 3)])
def test_sanction_costs_the_winning_voters_a_fleet_token(scene, prediction, fleet):
    sol, hacan, letnev = seat_council(scene, sol={"hand": ["Sanction"]})
    convene(scene, "Mutiny")

    sol.play("Sanction", prediction)
    decide(scene, "for", hacan="for", letnev="against")

    assert (hacan.tokens[1], letnev.tokens[1]) == (fleet, 3)


def test_fighter_conscription_places_one_in_each_system_that_is_not_blockaded(scene):
    scene.tiles({"102": "Wellon"})
    units = {"301": "carrier", "Jord": "space dock", "101": "cruiser", "Wellon": "space dock"}
    sol = scene.seat("sol", units=units, hand=["Fighter Conscription"])
    scene.seat("hacan", units={"102": "cruiser"})

    sol.play("Fighter Conscription")

    assert [fighter.system for fighter in scene.game.units_of("sol", UnitKind.FIGHTER)] == ["301"]


@pytest.mark.parametrize(("trade_goods", "playable"), [(1, True), (0, False)])
def test_impersonation_costs_three_influence(scene, trade_goods, playable):
    sol = scene.seat("sol", trade_goods=trade_goods, hand=["Impersonation"])
    assert sol.can_play("Impersonation") is playable

    if playable:
        sol.play("Impersonation")
        assert (len(sol.sheet.secrets), sol.sheet.trade_goods, sol.exhausted_planets) == (1, 0, ["jord"])


def test_plagiarize_copies_no_faction_technology_and_no_upgrade_of_which_there_is_an_own(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, trade_goods=3, hand=["Plagiarize"])
    scene.seat("hacan", units={"102": "cruiser"}, technologies=["Production Biomes", "Carrier II", "Assault Cannon"])

    sol.play("Plagiarize")

    assert (sol.sheet.technologies, sol.sheet.trade_goods) == (["assault_cannon"], 0)


@both
def test_master_plan_gives_another_action_but_no_pass(scene, played):
    sol = scene.seat("sol", hand=["Master Plan"])

    sol.activate("101")
    react(sol, "Master Plan", played)

    assert ("tactical_action" in sol.options, "pass" in sol.options) == (played, False)


def test_war_machine_adds_four_and_saves_one_and_cannot_be_doubled(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"}, hand=["War Machine"] * 2)

    sol.activate("301")
    sol.play("War Machine")
    sol.produce("10 infantry")

    assert (sol.units("Jord")["infantry"], sol.hand) == (10, ["war_machine"])
