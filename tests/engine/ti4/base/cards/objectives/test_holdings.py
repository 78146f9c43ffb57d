"""The objectives of the status phase that ask a player to have something."""

import pytest

from data.ti4 import BASE_BOX, PLANETS, Phase, Wormhole
from engine.ti4.abilities import IMPLEMENTED
from engine.ti4.rules.objectives import REQUIREMENTS, progress
from tests.actor import id_of, ids_of

CULTURAL = ["Dal Bootha", "Xxehan", "Corneeq", "Resculon", "Quann", "Lodor"]
HAZARDOUS = ["Bereg", "Lirta IV", "Abyz", "Fria"]
INDUSTRIAL = ["Arnor", "Lor", "Saudor", "Wellon"]
SPECIALTIES = ["Wellon", "Thibah", "Mehar Xull", "Gral", "Meer"]
BLUE = ["antimass_deflectors", "gravity_drive", "fleet_logistics", "light_wave_deflector"]
GREEN = ["neural_motivator", "dacxive_animators"]
RED = ["plasma_scoring", "magen_defense_grid"]
YELLOW = ["sarween_tools", "graviton_laser_system"]


def lay_tiles_for(scene, planets):
    tiles = dict.fromkeys(PLANETS[planet].tile for planet in ids_of(planets) if not PLANETS[planet].home_of)
    scene.tiles({str(201 + index): tile for index, tile in enumerate(tiles)})


def scores(scene, objective, seat="sol", prepare=None, **holdings):
    """Whether the status phase lets a player with these holdings score the objective."""
    card = BASE_BOX.objectives[id_of(objective)]
    player = scene.seat(seat, secrets=[] if card.stage else [objective], **holdings)
    scene.start(Phase.STATUS, objectives=[objective] if card.stage else [], prepare=prepare)

    if player.can_play(objective):
        player.choose(objective)

    assert player.sheet.points == (card.points if player.sheet.scored else 0)
    return player.sheet.scored == [card.id]


def test_every_objective_is_judged_in_the_phase_printed_on_it():
    for card in BASE_BOX.objectives.values():
        assert (card.printing in REQUIREMENTS) is (card.phase is Phase.STATUS)
        assert (card.printing in IMPLEMENTED) is (card.phase is Phase.ACTION)


@pytest.mark.parametrize("complete", [True, False])
@pytest.mark.parametrize(
    ("objective", "planets", "of_no_help"),
    [
        ("Corner the Market", HAZARDOUS, CULTURAL[:3]),
        ("Unify the Colonies", CULTURAL, HAZARDOUS),
        ("Forge an Alliance", CULTURAL[:4], HAZARDOUS),
        ("Mine Rare Metals", HAZARDOUS, INDUSTRIAL),
        ("Monopolize Production", INDUSTRIAL, CULTURAL),
        ("Expand Borders", CULTURAL, ["Hercant"]),
        ("Subdue the Galaxy", [*CULTURAL, *HAZARDOUS, "Saudor"], ["Hercant"]),
        ("Found Research Outposts", SPECIALTIES[:3], HAZARDOUS),
        ("Form Galactic Brain Trust", SPECIALTIES, HAZARDOUS),
        ("Conquer the Weak", ["Hercant"], HAZARDOUS),
    ],
)
def test_an_objective_needs_all_its_planets(scene, objective, planets, of_no_help, complete):
    held = [*(planets if complete else planets[1:]), *of_no_help]
    lay_tiles_for(scene, held)
    scene.seat("hacan")

    assert scores(scene, objective, planets=held) is complete


@pytest.mark.parametrize("complete", [True, False])
@pytest.mark.parametrize(
    ("objective", "technologies", "of_no_help"),
    [
        ("Develop Weaponry", ["carrier_ii", "spec_ops_ii"], BLUE),
        ("Revolutionize Warfare", ["war_sun", "cruiser_ii", "pds_ii"], BLUE),
        ("Diversify Research", [*RED, *BLUE], ["sarween_tools", "carrier_ii", "cruiser_ii"]),
        ("Master the Sciences", [*GREEN, *RED, *YELLOW, *BLUE], ["carrier_ii"]),
        ("Master the Laws of Physics", BLUE, [*RED, "carrier_ii"]),
        ("Adapt New Strategies", ["spec_ops_ii", "advanced_carrier_ii"], BLUE),
    ],
)
def test_an_objective_needs_all_its_technologies(scene, objective, technologies, of_no_help, complete):
    owned = [*(technologies if complete else technologies[1:]), *of_no_help]

    assert scores(scene, objective, technologies=owned) is complete


@pytest.mark.parametrize(("second", "scored"), [("cruiser_ii", True), ("exotrireme_ii", False)])
def test_two_upgrades_of_one_unit_count_once(scene, second, scored):
    assert scores(scene, "Develop Weaponry", "nekro", technologies=["dreadnought_ii", second]) is scored


def test_copied_faction_technologies_count_as_new_strategies(scene):
    assert scores(scene, "Adapt New Strategies", "nekro", technologies=["spec_ops_ii", "exotrireme_ii"])


def ships(*systems):
    return dict.fromkeys(systems, "destroyer")


@pytest.mark.parametrize(
    ("objective", "units", "scored"),
    [
        ("Establish a Perimeter", {"Jord": "2 pds", "Lodor": "2 pds"}, True),
        ("Establish a Perimeter", {"Jord": "2 pds", "Lodor": "pds, space dock"}, False),
        ("Fuel the War Machine", {"Jord": "space dock", "Lodor": "space dock", "Saudor": "space dock"}, True),
        ("Fuel the War Machine", {"Jord": "space dock", "Lodor": "space dock", "Saudor": "pds"}, False),
        ("Gather a Mighty Fleet", {"301": "3 dreadnoughts", "201": "dreadnought, damaged dreadnought"}, True),
        ("Gather a Mighty Fleet", {"301": "3 dreadnoughts", "201": "dreadnought, flagship"}, False),
        ("Control the Region", ships("301", "302", "201", "202", "101", "102"), True),
        ("Control the Region", {**ships("301", "302", "201", "202", "101"), "Lodor": "pds, infantry"}, False),
        ("Intimidate Council", ships("101", "104"), True),
        ("Intimidate Council", {"101": "3 cruisers", "000": "cruiser", "Saudor": "infantry"}, False),
        ("Intimidate Council", {"101": "cruiser", "Saudor": "space dock", "106": "fighter"}, True),
        ("Learn the Secrets of the Cosmos", ships("201", "202", "301"), True),
        ("Learn the Secrets of the Cosmos", ships("201", "202", "302"), False),
        ("Become the Gatekeeper", ships("210", "208"), True),
        ("Become the Gatekeeper", ships("210", "206"), False),
        ("Become the Gatekeeper", {"208": "cruiser", "Lodor": "infantry"}, False),
        ("Threaten Enemies", ships("203"), True),
        ("Threaten Enemies", ships("201", "304"), False),
        ("Cut Supply Lines", ships("304"), True),
        ("Cut Supply Lines", {**ships("301", "307", "203"), "Jord": "space dock"}, False),
        ("Occupy the Seat of the Empire", {"Mecatol Rex": "infantry", "000": "carrier, 2 fighters"}, True),
        ("Occupy the Seat of the Empire", {"Mecatol Rex": "infantry", "000": "2 carriers, infantry"}, False),
        ("Occupy the Seat of the Empire", {"000": "carrier, 4 fighters"}, False),
    ],
)
def test_an_objective_needs_its_units_in_place(scene, objective, units, scored):
    scene.tiles({"210": "Lodor", "206": 39, "208": 40, "106": "Saudor", "302": 42})
    scene.seat("sol")
    scene.seat("hacan", units={"Arretze": "space dock"})

    assert scores(scene, objective, units=units) is scored


def test_one_system_with_both_wormholes_makes_a_gatekeeper(scene):
    scene.tiles({"101": 39})

    def add_beta(game):
        game.systems["101"].wormhole_tokens.append(Wormhole.BETA)

    assert scores(scene, "Become the Gatekeeper", units=ships("101"), prepare=add_beta)


@pytest.mark.parametrize(("system", "scored"), [("304", True), ("203", False)])
def test_the_creuss_gate_is_next_to_their_home_and_is_no_home_itself(scene, system, scored):
    scene.seat("sol")
    scene.seat("creuss")

    assert scores(scene, "Threaten Enemies", units=ships(system)) is scored


@pytest.mark.parametrize(
    ("objective", "holdings"),
    [("Conquer the Weak", {"planets": ["Hercant"]}), ("Threaten Enemies", {"units": ships("203")})],
)
def test_the_home_of_an_eliminated_player_is_still_a_home(scene, objective, holdings):
    scene.seat("sol")
    scene.seat("hacan", eliminated=True)

    assert scores(scene, objective, **holdings)


@pytest.mark.parametrize(
    ("objective", "standing"),
    [
        ("diversify_research", (3, 4)),
        ("master_the_sciences", (3, 8)),
        ("corner_the_market", (2, 4)),
        ("occupy_the_seat_of_the_empire", (3, 4)),
        ("erect_a_monument", (7, 8)),
        ("form_a_spy_network", (1, 5)),
    ],
)
def test_progress_counts_only_what_helps_and_is_there_for_all_to_see(scene, objective, standing):
    lay_tiles_for(scene, ["Abyz", "Saudor"])
    scene.seat(
        "sol",
        technologies=[*BLUE, "sarween_tools"],
        planets=["Abyz", "Fria", "Saudor"],
        exhausted=["Jord"],
        units={"000": "carrier, 4 fighters"},
        hand=["Sabotage"],
    )

    assert progress(scene.game.view(None), "sol", objective) == standing
