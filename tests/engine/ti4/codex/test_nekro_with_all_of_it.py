"""The Nekro copy and use each faction technology of the expansions. The other sides are with its own faction."""

import pytest

from data.ti4 import Anomaly, Phase
from engine.ti4.base.factions.nekro import TakeTechnology
from engine.ti4.editions import OFFERING, box_of
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.units import Destroy
from tests.engine.ti4.rules.landmarks import HIT, MISS, NEBULA, SUPERNOVA

BOX = box_of(OFFERING.edition(["pok", "codex"]))
NEW = [card.id for card in BOX.technologies.values() if card.faction and card.printing.set != "base"]
UNCOPIABLE = "iihq_modernization"

SCENES = {}
"""By technology. The faction that it comes from is not playing, so nothing can depend on that."""


def scene_of_its_name(play):
    SCENES[play.__name__] = play
    return play


@scene_of_its_name
def aerie_hololattice(scene, seat):
    nekro = seat(units={"Mordai II": "pds"})
    nekro.activate("301")
    nekro.produce("cruiser")
    assert nekro.units("301") == {"cruiser": 1}


@scene_of_its_name
def aetherstream(scene, seat):
    scene.tiles({"103": NEBULA})
    nekro = seat(units={"201": "carrier"})
    nekro.attack("000", with_="carrier")
    assert nekro.units("000") == {"carrier": 1}


@scene_of_its_name
def agency_supply_network(scene, seat):
    scene.tiles({"101": "Wellon"})
    nekro = seat(units={"Mordai II": "space dock", "Wellon": "space dock"}, trade_goods=3)
    nekro.activate("301")
    nekro.produce("cruiser")
    nekro.play("Agency Supply Network")
    nekro.produce("destroyer")
    assert nekro.units("101") == {"destroyer": 1}


@scene_of_its_name
def crimson_legionnaire_ii(scene, seat):
    nekro = seat(units={"Mordai II": "infantry"})
    scene.interrupt(Destroy(units=scene.game.units_of("nekro")))
    assert (nekro.sheet.commodities, nekro.units("Mordai II")) == (1, {})

    nekro.activate("101")
    nekro.end_turn()
    assert nekro.units("Mordai II") == {"infantry": 1}


@scene_of_its_name
def dimensional_tear_ii(scene, seat):
    nekro = seat(units={"Mordai II": "space dock", "301": "carrier"}, trade_goods=4)
    assert Anomaly.GRAVITY_RIFT in anomalies_in(scene.game, "301")

    nekro.attack("101", with_="carrier")
    nekro.end_turn()
    nekro.activate("301")
    nekro.produce("7 fighters")
    assert (nekro.units("101"), nekro.units("301")) == ({"carrier": 1}, {"fighter": 7})


@scene_of_its_name
def genetic_recombination(scene, seat):
    """The Nekro have no vote of their own, and can demand one."""
    nekro, sol = seat(), scene.seat("sol")
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])
    nekro.play("Genetic Recombination", "against")
    sol.choose("fleet")
    assert sol.tokens == (3, 2, 2)


@scene_of_its_name
def hel_titan_ii(scene, seat):
    """It fires from afar, and then defends its planet as a ground force."""
    sol = scene.seat("sol", units={"202": "cruiser", "303": "carrier, infantry"})
    nekro = seat(units={"Mordai II": "pds"})
    scene.dice(MISS, MISS, MISS, MISS, 6)
    sol.attack("203", with_="cruiser")
    nekro.take_suggestion("space_cannon")
    sol.end_turn()
    nekro.pass_()

    sol.attack("304", with_="carrier, infantry")
    scene.play_on()
    assert (nekro.units("Mordai II"), sol.units("Mordai II"), scene.dice_left) == ({"pds": 1}, {}, [])


@scene_of_its_name
def magmus_reactor(scene, seat):
    scene.tiles({"201": SUPERNOVA})
    nekro = seat(units={"301": "carrier"})
    nekro.attack("201", with_="carrier")
    nekro.produce("4 fighters")
    assert nekro.units("201") == {"carrier": 1, "fighter": 4}


@scene_of_its_name
def memoria_ii(scene, seat):
    """It takes the place of the Alastor, so no ground force is offered for the space combat."""
    scene.tiles({"104": "Wellon"})
    nekro = seat(units={"301": "flagship, infantry", "Wellon": "mech"})
    sol = scene.seat("sol", units={"104": "cruiser"})
    scene.dice(5, MISS, MISS)
    nekro.attack("104", with_="flagship, infantry")
    assert not nekro.can_play("The Alastor")

    scene.play_on(until="land")
    assert (sol.units("104"), scene.dice_left) == ({}, [])


@scene_of_its_name
def pre_fab_arcologies(scene, seat):
    scene.tiles({"201": "Quann"})
    scene.finds("Cultural Relic Fragment")
    nekro = seat(units={"301": "carrier, infantry"})
    nekro.attack("201", with_="carrier, infantry")
    nekro.land("infantry on Quann")
    assert ("quann" in nekro.planets, nekro.exhausted_planets) == (True, [])


@scene_of_its_name
def saturn_engine_ii(scene, seat):
    nekro = seat(units={"301": "cruiser", "Mordai II": "2 infantry"})
    nekro.attack("000", with_="cruiser, 2 infantry")
    assert nekro.units("000") == {"cruiser": 1, "infantry": 2}


@scene_of_its_name
def strike_wing_alpha_ii(scene, seat):
    nekro = seat(units={"101": "destroyer"})
    sol = scene.seat("sol", units={"102": "carrier, 3 infantry", "103": "cruiser"})
    scene.dice(9, HIT, 8)
    nekro.attack("102", with_="destroyer")
    assert sol.units("102") == {"carrier": 1, "infantry": 1}


@scene_of_its_name
def supercharge(scene, seat):
    nekro, sol = seat(units={"101": "cruiser"}), scene.seat("sol", units={"102": "cruiser"})
    scene.dice(6, MISS)
    nekro.attack("102", with_="cruiser")
    nekro.play("Supercharge")
    assert sol.units("102") == {}


@scene_of_its_name
def temporal_command_suite(scene, seat):
    nekro = seat(leaders=["Nekro Malleon"])
    nekro.aside({"use/nekro_malleon": 1})
    nekro.play("nekro", "tactic")
    nekro.play("Temporal Command Suite")
    assert "use/nekro_malleon" in nekro.asides


@scene_of_its_name
def voidwatch(scene, seat):
    scene.tiles({"102": "Wellon"})
    sol, nekro = scene.seat("sol", units={"101": "cruiser"}), seat(units={"Wellon": "infantry"})
    sol.attack("102", with_="cruiser")
    sol.choose("ceasefire")
    assert "ceasefire/sol" in nekro.sheet.notes


@scene_of_its_name
def vortex(scene, seat):
    nekro = seat(units={"Mordai II": "space dock"})
    scene.seat("sol", units={"201": "cruiser"})
    nekro.play("Vortex")
    assert [(unit.kind, unit.keeper) for unit in scene.game.kept_units] == [("cruiser", "nekro")]


@scene_of_its_name
def wormhole_generator(scene, seat):
    nekro = seat()
    nekro.play("Wormhole Generator", "alpha", "101")
    assert scene.game.systems["101"].wormhole_tokens == ["alpha"]


@scene_of_its_name
def yin_spinner(scene, seat):
    nekro = seat(units={"Mordai II": "space dock"})
    nekro.activate("301")
    nekro.produce("cruiser")
    scene.play_on()
    assert nekro.units("Mordai II")["infantry"] == 2


@pytest.mark.parametrize("technology", [card for card in NEW if card != UNCOPIABLE])
def test_the_nekro_use_a_copy(scene, technology):
    SCENES[technology](scene, lambda **holdings: scene.seat("nekro", technologies=[technology], **holdings))


@pytest.mark.parametrize("technology", NEW)
def test_an_assimilator_takes_every_technology_but_the_one_that_forbids_it(scene, technology):
    owner = BOX.technologies[technology].faction
    nekro = scene.seat("nekro")
    scene.seat(owner, technologies=[technology])

    scene.interrupt(TakeTechnology(player="nekro", victims=[owner]))
    scene.play_on()

    assert nekro.sheet.technologies == ([] if technology == UNCOPIABLE else [technology])


def give_up(scene, technology, for_="Spec Ops II", owner="sol", **holdings):
    nekro = scene.seat("nekro", technologies=[technology, "Neuroglaive"], **holdings)
    scene.seat(owner, technologies=[for_])

    scene.interrupt(TakeTechnology(player="nekro", victims=[owner]))
    nekro.choose(for_)
    if nekro.topic == "assimilator":
        nekro.choose("valefar_assimilator_x")

    return nekro


def test_the_rift_closes_when_the_dimensional_tear_is_given_up(scene):
    give_up(scene, "Dimensional Tear II", units={"Mordai II": "space dock"})

    assert Anomaly.GRAVITY_RIFT not in anomalies_in(scene.game, "301")


def test_a_dimensional_tear_takes_the_token_of_a_floating_factory_and_brings_the_docks_down(scene):
    nekro = give_up(scene, "Floating Factory II", "Dimensional Tear II", "cabal", units={"301": "space dock"})

    assert nekro.sheet.technologies == ["dimensional_tear_ii", "neuroglaive"]
    assert nekro.units("Mordai II") == {"space_dock": 1}


def test_a_cruiser_stays_damaged_and_drops_its_cargo_when_the_saturn_engine_is_given_up(scene):
    nekro = give_up(scene, "Saturn Engine II", units={"101": "damaged cruiser, 2 infantry"})

    assert (nekro.units("101"), nekro.damaged("101")) == ({"cruiser": 1}, {"cruiser": 1})


def test_an_exhausted_assimilator_stays_so_with_its_next_copy(scene):
    nekro = give_up(scene, "Supercharge", "Vortex", "cabal", exhausted=["Supercharge"])

    assert "vortex" in nekro.sheet.exhausted
