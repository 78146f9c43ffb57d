import pytest

from data.ti3 import Colour, LeaderKind, Phase, Rule
from engine.core.procedure import Interruption
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.limits import KeepLimits
from engine.ti3.rules.technology import credit_for
from engine.ti3.state import Leader
from tests.engine.ti3.scene import refused

FORCE = {"201": "carrier, 2 ground forces"}


def start(scene, leaders, phase=Phase.ACTION):
    """Each leader with a planet, the kind of ship that he rides, or his captor."""

    def post(game):
        for name, place in leaders.items():
            kind, owner = name.split("/")[:2]
            leader = game.leaders[name] = Leader(id=name, owner=owner, kind=LeaderKind(kind))
            if place in game.planets:
                leader.planet = place
            elif place in game.players:
                leader.captor = place
            else:
                leader.aboard = next(unit.id for unit in game.units_of(owner) if unit.kind == place)

    scene.options = ["leaders"]
    scene.tiles({"101": "Wellon", "104": "Gral"})
    scene.start(phase, prepare=post)


def whereabouts(scene, name):
    leader = scene.game.leaders.get(name)
    return leader and (leader.planet or leader.captor or scene.game.units[leader.aboard].kind)


def invade(sol, *leaders):
    sol.attack("101", "carrier")
    sol.land("2 ground forces")
    if leaders:
        sol.choose(*(f"{leader}/Wellon" for leader in leaders))


def test_any_ship_calls_for_a_leader_on_its_way_and_sets_him_down_on_an_own_planet(scene):
    scene.tiles({"202": "Saudor"})
    sol = scene.seat("sol", units={"201": "destroyer"}, planets=["Saudor", "Wellon"])
    start(scene, {"scientist/sol": "saudor", "general/sol": "jord"})

    sol.attack("101", "destroyer")
    sol.choose("scientist/destroyer", topic="board")
    sol.choose("scientist/Wellon", topic="post_leaders")

    assert (whereabouts(scene, "scientist/sol"), whereabouts(scene, "general/sol")) == ("wellon", "jord")


def test_a_leader_does_not_leave_an_activated_system(scene):
    scene.tiles({"202": "Saudor"})
    sol = scene.seat("sol", units={"201": "destroyer"}, planets=["Saudor"], activated=["202"])
    start(scene, {"scientist/sol": "saudor"})

    sol.attack("101", "destroyer")

    assert sol.topic == "action"


def test_a_leader_may_ride_a_fighter_and_lands_on_no_foreign_planet_alone(scene):
    sol = scene.seat("sol", units={"201": "carrier, fighter"})
    start(scene, {"agent/sol": "carrier"})

    sol.attack("101", "carrier")
    sol.load("fighter")
    assert sol.options == ["agent/sol/fighter/101"]
    sol.choose("fighter")

    assert whereabouts(scene, "agent/sol") == "fighter"


@pytest.mark.parametrize(("face", "fate"), [(5, None), (6, "jord"), (8, "jord"), (9, "hacan")])
def test_a_leader_whose_ship_is_lost_in_battle_dies_escapes_or_is_captured(scene, face, fate):
    sol = scene.seat("sol", units={"201": "cruiser"})
    scene.seat("hacan", units={"101": "cruiser"})
    start(scene, {"general/sol": "cruiser"})
    scene.dice(1, 10, face)

    sol.attack("101", "cruiser")

    assert whereabouts(scene, "general/sol") == fate


def test_a_leader_whose_ship_is_lost_outside_a_battle_dies(scene):
    sol, hacan = scene.seat("sol", units={"201": "cruiser"}), scene.seat("hacan", units={"Wellon": "pds"})
    start(scene, {"general/sol": "cruiser"})
    scene.dice(10)

    sol.attack("101", "cruiser")
    hacan.choose("101")

    assert scene.game.leaders == {}


@pytest.mark.parametrize(("face", "fate"), [(5, "sol"), (6, "arretze"), (9, "arretze"), (10, None)])
def test_a_leader_on_a_conquered_planet_is_captured_escapes_or_dies(scene, face, fate):
    sol = scene.seat("sol", units=FORCE)
    scene.seat("hacan", planets=["Wellon"], units={"Arretze": "ground force"})
    start(scene, {"scientist/hacan": "wellon"})
    scene.dice(face)

    invade(sol)
    scene.play_on()

    assert whereabouts(scene, "scientist/hacan") == fate


def test_a_leader_escapes_from_a_planet_that_is_lost_in_another_way(scene):
    scene.seat("sol", planets=["Wellon"])
    start(scene, {"scientist/sol": "wellon"})

    scene.interrupt(Interruption(queue=[ControlChange(player=None, planet="wellon"), KeepLimits()]))

    assert whereabouts(scene, "scientist/sol") == "jord"


def test_a_leader_whose_invasion_fails_is_captured(scene):
    sol = scene.seat("sol", units=FORCE)
    scene.seat("hacan", units={"Wellon": "2 ground forces"})
    start(scene, {"scientist/sol": "carrier"})
    scene.dice(1, 1, 8, 8)

    invade(sol, "scientist")

    assert whereabouts(scene, "scientist/sol") == "hacan"


def test_a_leader_whose_landing_on_a_neutral_planet_fails_dies(scene):
    sol = scene.seat("sol", units=FORCE)
    start(scene, {"scientist/sol": "carrier"})
    scene.game.planets["wellon"].domain_counters.append("radiation")

    invade(sol, "scientist")

    assert scene.game.leaders == {}


@pytest.mark.parametrize(("face", "place"), [(8, "hacan"), (9, "jord")])
def test_an_invasion_may_free_a_captive(scene, face, place):
    sol = scene.seat("sol", units=FORCE)
    scene.seat("hacan", planets=["Wellon"])
    start(scene, {"admiral/sol": "hacan"})
    scene.dice(face)

    invade(sol)
    if place == "jord":
        sol.choose("Jord")

    assert whereabouts(scene, "admiral/sol") == place


def test_with_a_players_last_planet_all_their_captives_pass_to_the_invader(scene):
    sol = scene.seat("sol", units=FORCE)
    scene.seat("hacan", planets=["Wellon"])
    scene.seat("norr", planets=["Arretze", "Hercant", "Kamdorn"], abilities=[])
    start(scene, {"admiral/norr": "hacan", "general/norr": "hacan"})

    invade(sol)

    assert [leader.captor for leader in scene.game.leaders.values()] == ["sol", "sol"]


@pytest.mark.parametrize(
    ("verdict", "place"), [("keep", "hacan"), ("execute", None), ("sol", "jord"), ("yssaril",) * 2]
)
def test_in_the_status_phase_a_captive_is_kept_executed_freed_or_handed_on(scene, verdict, place):
    scene.seat("sol")
    hacan = scene.seat("hacan", abilities=[])
    start(scene, {"admiral/sol": "hacan"}, Phase.STATUS)

    hacan.choose(verdict, topic="captive")

    assert whereabouts(scene, "admiral/sol") == place


@pytest.mark.parametrize(("place", "credit"), [("gral", 2), ("jord", 1)])
def test_scientists_double_a_specialty_and_do_not_add_up(scene, place, credit):
    scene.seat("sol", planets=["Gral"])
    start(scene, {"scientist/sol": place, "scientist/sol/2": place})

    assert [credit_for(scene.game, "sol", colour) for colour in (Colour.BLUE, Colour.RED)] == [credit, 0]


@pytest.mark.parametrize(("place", "built"), [("wellon", True), ("jord", False)])
def test_a_scientists_dock_costs_two(scene, place, built):
    sol = scene.seat("sol", exhausted=["Wellon", "Jord"], trade_goods=2)
    start(scene, {"scientist/sol": place})

    sol.activate("101")

    assert ("space_dock/wellon" in sol.options) is built


@pytest.mark.parametrize(("place", "helps"), [("wellon", True), ("arretze", False)])
def test_a_scientists_pds_hit_more_easily_and_keep_off_a_war_sun(scene, place, helps):
    sol, hacan = scene.seat("sol", units={"201": "war sun"}), scene.seat("hacan", units={"Wellon": "pds, ground force"})
    start(scene, {"scientist/hacan": place})
    scene.dice(5)

    sol.attack("101", "war sun")
    hacan.choose("101")

    assert (bool(sol.damaged("101")), sol.topic == "bombard") == (helps, not helps)


def test_a_diplomat_sends_invaders_back_with_their_leader(scene):
    sol, hacan = scene.seat("sol", units=FORCE), scene.seat("hacan", planets=["Wellon"])
    start(scene, {"diplomat/hacan": "wellon", "general/sol": "carrier"})

    invade(sol, "general")
    hacan.play("diplomat")

    assert ("wellon" in hacan.planets, sol.units("101")["ground_force"]) == (True, 2)
    assert (whereabouts(scene, "general/sol"), scene.game.planets["wellon"].spared_in) == ("carrier", 1)


@pytest.mark.parametrize(("number", "again"), [(1, False), (2, False), (3, True)])
def test_a_diplomat_protects_a_planet_again_only_in_the_round_after_next(scene, number, again):
    sol, hacan = scene.seat("sol", units=FORCE), scene.seat("hacan", planets=["Wellon"])
    start(scene, {"diplomat/hacan": "wellon"})
    scene.game.planets["wellon"].spared_in, scene.game.round = 1, number
    scene.dice(1)

    invade(sol)

    assert hacan.can_play("diplomat") is again


@pytest.mark.parametrize("allowed", [True, False])
def test_a_diplomats_fleet_passes_an_opponent_who_allows_it(scene, allowed):
    sol = scene.seat("sol", units={"301": "2 cruisers"})
    hacan = scene.seat("hacan", units={"201": "cruiser"})
    start(scene, {"diplomat/sol": "cruiser"})

    sol.activate("101")
    sol.play("diplomat")
    hacan.choose(*["allow"] * allowed, topic="passage")
    if allowed:
        sol.move("2 cruisers")

    assert sol.units("101") == ({"cruiser": 2} if allowed else {})


def test_a_general_who_invades_rerolls_two_misses(scene):
    sol = scene.seat("sol", units={"201": "carrier, 3 ground forces"})
    scene.seat("hacan", units={"Wellon": "ground force"})
    start(scene, {"general/sol": "carrier"})
    scene.dice(1, 1, 1, *(1, 8), 1)

    sol.attack("101", "carrier")
    sol.land("3 ground forces")
    sol.choose("general/Wellon")

    assert ("wellon" in sol.planets, list(scene.dice_left)) == (True, [])


def test_a_general_who_defends_blunts_bombardment_and_steadies_his_troops(scene):
    sol, hacan = (
        scene.seat("sol", units={"201": "war sun, ground force"}),
        scene.seat("hacan", units={"Wellon": "ground force"}),
    )
    start(scene, {"general/hacan": "wellon"})
    scene.dice(6, 6, 6, *(7, 7))

    sol.attack("101", "war sun")
    sol.land("ground force")
    sol.take_suggestion("bombard")

    assert (hacan.units("Wellon"), sol.units("Wellon"), list(scene.dice_left)) == ({"ground_force": 1}, {}, [])


def test_an_admiral_speeds_up_his_own_dreadnought_alone(scene):
    sol = scene.seat("sol", units={"301": "2 dreadnoughts"})
    start(scene, {"admiral/sol": "dreadnought"})

    sol.activate("101")

    assert sol.options == ["dreadnought/301/admiral"]
    with refused(Rule.MOVEMENT):
        sol.move("2 dreadnoughts")


@pytest.mark.parametrize(("theirs", "may_retreat"), [({}, False), ({"admiral/hacan": "cruiser"}, True)])
def test_an_admiral_adds_one_die_and_only_another_gets_away_from_him(scene, theirs, may_retreat):
    sol, hacan = (
        scene.seat("sol", units={"201": "war sun"}),
        scene.seat("hacan", units={"101": "cruiser"}, activated=["102"]),
    )
    start(scene, {"admiral/sol": "war_sun", **theirs})
    scene.dice(1, 1, 1, 3, 1)

    sol.attack("101", "war sun")

    assert (hacan.topic == "retreat", bool(hacan.units("101"))) == (may_retreat, may_retreat)


@pytest.mark.parametrize("lands", [True, False])
def test_an_agent_silences_the_pds_and_captures_it_with_the_dock(scene, lands):
    sol, hacan = scene.seat("sol", units=FORCE), scene.seat("hacan", units={"Wellon": "pds, space dock"})
    start(scene, {"agent/sol": "carrier"})
    scene.dice(*[1] * (not lands))

    sol.attack("101", "carrier")
    hacan.decline("fire")
    sol.land("2 ground forces")
    sol.choose(*["agent/Wellon"] * lands)
    if lands:
        sol.take_suggestion("capture")

    assert sol.units("Wellon") == {"ground_force": 2} | ({"space_dock": 1, "pds": 1} if lands else {})


@pytest.mark.parametrize(("place", "able"), [("arretze", True), ("sol", False)])
def test_an_agent_who_is_free_gives_his_life_to_cancel_a_card(scene, place, able):
    sol, hacan = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"]), scene.seat("hacan")
    start(scene, {"agent/hacan": place})

    sol.activate("101")
    sol.play("Flank Speed")
    assert hacan.can_play("agent") is able
    if able:
        hacan.play("agent")

    assert (sol.topic == "move", "agent/hacan" in scene.game.leaders) == (not able, not able)


def test_the_naalu_get_away_from_an_admiral(scene):
    sol = scene.seat("sol", units={"201": "war sun"})
    naalu = scene.seat("naalu", units={"101": "cruiser"}, activated=["102"])
    start(scene, {"admiral/sol": "war_sun"})

    sol.attack("101", "war sun")
    naalu.play("naalu_premonition")

    assert naalu.units("102") == {"cruiser": 1}


@pytest.mark.parametrize(("place", "bombards"), [("mecatol_rex", False), ("arretze", True)])
def test_a_scientist_stops_the_graviton_negator(scene, place, bombards):
    sol = scene.seat("sol", units={"000": "dreadnought, carrier, ground force"}, technologies=["Graviton Negator"])
    hacan = scene.seat("hacan", units={"Mecatol Rex": "pds, ground force"})
    start(scene, {"scientist/hacan": place})
    scene.dice(10)

    sol.activate("000")
    hacan.decline("fire")
    sol.land("ground force on Mecatol Rex")

    assert (sol.topic == "bombard") is bombards
