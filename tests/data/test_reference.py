"""Our facts against the fan transcriptions they were taken from, where those lie beside the checkout."""

import json
from pathlib import Path

import pytest

from data import ti4
from engine.hexes import SPIRAL, axial, neighbours
from engine.ti4.floor_plans import FloorPlan

REFERENCE = Path(__file__).parents[3] / "shared" / "reference" / "ti4"
OUR_WORDS = {
    "000": "zero_zero_zero",
    "001": "zero_zero_one",
    "non_home_planet_other_than_mecatol_rex": "non_home_planet",
    "scored_secret_objective": "scored_secret",
}

pytestmark = pytest.mark.skipif(not REFERENCE.is_dir(), reason="the component reference is not in ../shared")


def ours(word):
    return OUR_WORDS.get(word, word)


def our_planet(planet):
    return f"{planet}_home" if planet in ti4.BASE_BOX.factions else ours(planet)


def read(name):
    return json.loads((REFERENCE / f"{name}.json").read_text("utf-8"))


def base_game(*names):
    """The last printing of each component, by our id."""
    records = [record for name in names for record in read(name) if record["set"] == "base"]
    our_id = our_planet if "planets" in names else ours
    return {our_id(record.get("card", record["id"])): record for record in records}


def pairs(table, *names):
    reference = base_game(*names)

    assert set(map(str, table)) == set(reference)
    return [(record, reference[str(key)]) for key, record in table.items()]


@pytest.mark.parametrize(
    ("table", "files", "fields"),
    [
        ("TILES", "systems", "faction"),
        ("PLANETS", "planets", "name resources influence home_of"),
        ("FACTIONS", "factions", "commodities starting_units"),
        ("UNITS", "units", "name faction technology cost move capacity sustain_damage planetary_shield"),
        ("UNITS", "units", "production production_over_resources free_fighters"),
        ("ABILITIES", "abilities", "name faction"),
        ("TECHNOLOGIES", "technologies", "name faction"),
        ("STRATEGY_CARDS", "strategy_cards", "name initiative"),
        ("ACTION_CARDS", "action_cards", "name copies"),
        ("AGENDAS", "agendas", "name"),
        ("OBJECTIVES", "public_objectives secret_objectives", "name stage points"),
        ("NOTES", "promissory_notes", "name faction"),
    ],
)
def test_fields_of_the_same_name(table, files, fields):
    for record, theirs in pairs(getattr(ti4.BASE_BOX, table.lower()), *files.split()):
        for field in fields.split():
            assert (getattr(record, field) or None) == (theirs.get(field) or None), (record.id, field)


def test_tiles():
    for tile, theirs in pairs(ti4.BASE_BOX.tiles, "systems"):
        assert (tile.back or "none", tile.is_home) == (theirs["back"], theirs["kind"] == "home")
        assert list(tile.planets) == [our_planet(planet) for planet in theirs["planets"]]
        assert (list(tile.wormholes), list(tile.anomalies)) == (theirs["wormholes"], theirs["anomalies"])


def test_planets():
    for planet, theirs in pairs(ti4.BASE_BOX.planets, "planets"):
        assert ([planet.trait] if planet.trait else []) == theirs["traits"]
        assert ([planet.specialty.name.lower()] if planet.specialty else []) == theirs["specialties"]


def test_units():
    def dice(shots):
        return shots and {"hits_on": shots.hits_on, "dice": shots.dice or "variable"}

    for unit, theirs in pairs(ti4.BASE_BOX.units, "units"):
        assert (unit.kind, unit.kind.pieces) == (theirs["type"], theirs["plastic"])
        assert unit.per_cost == theirs.get("units_per_cost", 1)
        assert dice(unit.combat) == theirs.get("combat")
        assert dice(unit.barrage) == theirs.get("anti_fighter_barrage")
        assert dice(unit.bombardment) == theirs.get("bombardment")
        assert dice(unit.space_cannon) == theirs.get("space_cannon")
        assert unit.text or "text" not in theirs


def test_technologies():
    for technology, theirs in pairs(ti4.BASE_BOX.technologies, "technologies"):
        needs = {colour.name.lower(): count for colour, count in technology.prerequisites.items()}

        assert needs == theirs["prerequisites"]
        assert technology.colour == ti4.TechColour.__members__.get(theirs["colour"].upper())


def test_factions():
    for faction, theirs in pairs(ti4.BASE_BOX.factions, "factions"):
        assert list(faction.starting_technologies) == theirs["starting_technologies"]
        assert bool(faction.technology_choice) is ("starting_technology_choice" in theirs)


def test_agendas_objectives_and_notes():
    for agenda, theirs in pairs(ti4.BASE_BOX.agendas, "agendas"):
        assert (agenda.is_law, agenda.elect) == (theirs["type"] == "law", ours(theirs["elect"]))

    for objective, theirs in pairs(ti4.BASE_BOX.objectives, "public_objectives", "secret_objectives"):
        assert objective.phase.name.lower() == theirs["phase"]

    for note, theirs in pairs(ti4.BASE_BOX.notes, "promissory_notes"):
        assert note.face_up is theirs["play_area"]


def test_layouts():
    for layout, theirs in pairs(ti4.BASE_BOX.layouts, "map_layouts"):
        bonuses = {SPIRAL[int(place)]: count for place, count in theirs.get("bonus_trade_goods", {}).items() if count}

        assert list(layout.homes) == [SPIRAL[place] for place in theirs["home_positions"]]
        assert list(layout.tiles) == [SPIRAL[place] for place in theirs["tile_positions"]]
        assert {"blue": layout.blue, "red": layout.red} == theirs["dealt_per_player"]
        assert layout.bonus_trade_goods == bonuses


@pytest.mark.parametrize("layout", ti4.CATALOGUE.sets["pok"].layouts, ids=lambda each: f"{each.players} {each.shape}")
def test_the_layouts_of_the_expansion(layout):
    suffix = {"usual": "", "large": "_large", "hyperlanes": "_hyperlanes" if layout.players == 5 else "_alternate"}
    (theirs,) = (each for each in read("map_layouts") if each["id"] == f"{layout.players}{suffix[layout.shape]}")
    adjacent = FloorPlan(layout).adjacent

    assert set(layout.homes) == {SPIRAL[place] for place in theirs["home_positions"]}
    assert list(layout.tiles) == [SPIRAL[place] for place in theirs["tile_positions"]]
    assert {"blue": layout.blue, "red": layout.red} == theirs["dealt_per_player"]
    assert {"blue": layout.extra_blue, "red": layout.extra_red} == theirs["speaker_extra_tiles"]
    assert {(one, other) for one in adjacent for other in set(adjacent[one]) - set(neighbours(one)) if one < other} == {
        (SPIRAL[one], SPIRAL[other]) for one, other in theirs["hyperlane_adjacency"]
    }


def test_the_grid():
    for position, theirs in zip(SPIRAL, read("map_positions"), strict=True):
        assert axial(position) == (theirs["q"], theirs["r"])
        assert list(neighbours(position)) == [SPIRAL[place] for place in theirs["neighbours"] if place is not None]
