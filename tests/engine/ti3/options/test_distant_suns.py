import pytest

from data.ti3 import Rule
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.council import Council
from engine.ti3.rules.geography import lanes_of
from engine.ti3.rules.voting import votes_of
from tests.engine.ti3.scene import refused


@pytest.fixture
def explore(scene):
    """Sol moves a fleet to Wellon, on which a counter lies face down."""

    def arrive(counter, *, ships="carrier", fleet="carrier, 3 ground forces", **holdings):
        scene.sets, scene.options = ["se"], ["distant_suns", "new_domain_counters"]
        scene.tiles({"101": "Wellon", "105": "Lodor", "104": "Saudor"})
        sol = scene.seat("sol", units={"201": fleet}, **holdings)
        scene.seat("hacan")
        scene.start(prepare=lambda game: game.unexplored.update(wellon=counter, saudor="radiation"))
        sol.attack("101", ships)
        return sol

    return arrive


def left_on_wellon(scene):
    return scene.game.planets["wellon"].owner, scene.game.planets["wellon"].domain_counters


@pytest.mark.parametrize(
    ("counter", "goods"), [("peaceful_annexation", 0), ("natural_wealth_2", 2), ("natural_wealth_4", 4)]
)
def test_a_friendly_counter_is_revealed_by_a_landing_and_discarded(scene, explore, counter, goods):
    sol = explore(counter)
    sol.land("2 ground forces")

    assert (left_on_wellon(scene), sol.sheet.trade_goods) == (("sol", []), goods)
    assert list(scene.game.unexplored) == ["saudor"]


def test_a_planet_gained_without_a_landing_loses_its_counter_unseen(scene, explore):
    sol = explore("natural_wealth_4")
    sol.land()
    scene.interrupt(ControlChange(player="sol", planet="wellon"))

    assert (sol.sheet.trade_goods, scene.game.boxed) == (0, ["natural_wealth_4"])
    assert "Natural Wealth" not in scene.log("sol")


def test_the_left_neighbour_chooses_what_a_technological_society_teaches(scene, explore):
    sol = explore("technological_society")
    sol.land("ground force")

    assert scene.awaited == {"hacan": "research"}
    assert "war_sun_technology" not in scene.game.questions[0].by_id
    scene.play_on()

    assert len(sol.sheet.technologies) == 1


def test_an_industrial_society_gives_a_dock_and_a_refreshed_planet(explore):
    sol = explore("industrial_society")
    sol.land("ground force")
    sol.choose("Wellon")

    assert (sol.units("Wellon"), sol.exhausted_planets) == ({"space_dock": 1, "ground_force": 1}, [])


@pytest.mark.parametrize(("landed", "left"), [(1, (None, ["biohazard"])), (2, ("sol", []))])
def test_a_biohazard_kills_one_of_each_landing_until_the_planet_is_taken(scene, explore, landed, left):
    sol = explore("biohazard")
    sol.land(f"{landed} ground forces")

    assert (left_on_wellon(scene), sum(sol.units("Wellon").values())) == (left, landed - 1)


def test_radiation_kills_the_first_landing_and_is_gone(scene, explore):
    sol = explore("radiation")
    sol.land("2 ground forces")

    assert (left_on_wellon(scene), sol.units("Wellon"), sol.units("101")["ground_force"]) == ((None, []), {}, 1)


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_hostile_locals_fight_and_cannot_be_bombarded(scene, explore, strength):
    sol = explore(f"hostile_locals_{strength}", ships="war sun", fleet="war sun, 3 ground forces")
    sol.decline("raze")
    scene.dice(8, 8, 8, *[1] * strength)
    sol.land("3 ground forces")

    assert (left_on_wellon(scene), list(scene.dice_left)) == (("sol", []), [])


def test_locals_who_have_beaten_off_an_invasion_are_at_full_strength_again(scene, explore):
    sol = explore("hostile_locals_2")
    scene.dice(8, 8, 1)
    sol.land("ground force")

    assert (left_on_wellon(scene), scene.game.units_on("wellon")) == ((None, ["hostile_locals_2"]), [])


def test_lazax_survivors_who_are_met_bring_three_votes(scene, explore):
    sol = explore("lazax_survivors")
    sol.land("ground force")

    assert (votes_of(scene.game, "sol"), votes_of(scene.game, "hacan"), sol.sheet.points) == (2 + 3, 2, 0)


@pytest.mark.parametrize(("face", "is_mine"), [(6, True), (5, False)])
def test_settlers_send_the_troops_back_and_choose_their_ruler(scene, explore, face, is_mine):
    sol = explore("settlers")
    scene.dice(face)
    sol.land("3 ground forces")

    owner = scene.game.planets["wellon"].owner
    assert (owner == "sol", sol.units("101")["ground_force"]) == (is_mine, 3)
    assert [unit.owner for unit in scene.game.units_on("wellon")] == [owner, owner]


@pytest.mark.parametrize(("counter", "linked"), [("alpha_discovery", True), ("beta_discovery", False)])
def test_a_discovered_wormhole_joins_its_own_kind(scene, explore, counter, linked):
    explore(counter).land("ground force")

    assert ("105" in lanes_of(scene.game, "hacan")["101"]) is linked


def test_native_intelligence_shows_one_counter_to_the_player_alone(scene, explore):
    explore("native_intelligence").land("ground force")

    assert ("Radiation" in scene.log("sol"), "Radiation" in scene.log("hacan")) == (True, False)


def test_a_hidden_factory_gives_ships_for_two_resources(explore):
    sol = explore("hidden_factory")
    sol.land("ground force")

    with refused(Rule.PAYING):
        sol.pick_units("cruiser, fighter")
    sol.pick_units("destroyer, 2 fighters")

    assert sol.units("101") == {"carrier": 1, "destroyer": 1, "ground_force": 2, "fighter": 2}


@pytest.mark.parametrize(("goods", "owner", "left"), [(2, "sol", 0), (1, None, 1)])
def test_hostages_are_ransomed_or_lost(scene, explore, goods, owner, left):
    sol = explore("hostage_situation", trade_goods=goods)
    sol.land("2 ground forces")
    if owner:
        sol.take_suggestion("pay")

    assert (left_on_wellon(scene), sol.sheet.trade_goods) == ((owner, []), left)


def test_an_automated_defense_destroys_outright_and_leaves_its_conqueror_a_pds(scene, explore):
    sol = explore(
        "automated_defense_system", ships="carrier, dreadnought", fleet="carrier, 3 ground forces, dreadnought"
    )
    sol.decline("raze")
    scene.dice(6, 5)
    sol.land("3 ground forces")
    sol.pick_units("dreadnought", "remove")
    sol.choose("Wellon")

    assert (sol.units("101"), sol.units("Wellon")) == ({"carrier": 1}, {"pds": 1, "ground_force": 2})


def test_an_automated_defense_that_wipes_out_the_landing_stays(scene, explore):
    sol = explore("automated_defense_system")
    scene.dice(6, 1)
    sol.land("ground force")

    assert left_on_wellon(scene) == (None, ["automated_defense_system"])


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_an_ambush_is_fought_without_a_barrage(scene, explore, strength):
    fleet = "carrier, 3 ground forces, 2 destroyers"
    sol = explore(f"fighter_ambush_{strength}", ships="carrier, 2 destroyers", fleet=fleet)
    scene.dice(9, 9, 9, *[1] * strength)
    sol.land("ground force")

    assert (left_on_wellon(scene), list(scene.dice_left)) == (("sol", []), [])


def test_an_ambush_that_wins_costs_the_landed_troops_and_stays(scene, explore):
    sol = explore("fighter_ambush_1")
    scene.dice(1, 9)
    sol.land("ground force")

    assert (left_on_wellon(scene), scene.game.units_in("101")) == ((None, ["fighter_ambush_1"]), [])


def test_the_custodians_fight_in_space_and_then_on_the_ground(scene):
    scene.sets, scene.options = ["se"], ["custodians"]
    sol = scene.seat("sol", units={"101": "war sun, 2 ground forces"})
    guards = ["fighter_ambush_3", "hostile_locals_2"]
    scene.start(prepare=lambda game: game.planets["mecatol_rex"].domain_counters.extend(guards))
    scene.dice(3, 3, 3, 1, 1, 1, *(8, 1, 8, 8))

    sol.attack("000", "war sun")
    sol.land("2 ground forces")

    mecatol = scene.game.planets["mecatol_rex"]
    assert (mecatol.owner, mecatol.domain_counters) == (None, ["hostile_locals_2"])


@pytest.mark.parametrize("probes", [True, False])
def test_a_fighter_probes_in_secret_and_then_nothing_lands(scene, explore, probes):
    sol = explore("biohazard", fleet="carrier, 3 ground forces, fighter")
    sol.load("fighter")
    sol.choose(*["probe"] * probes)

    assert (sol.topic == "land", "Biohazard" in scene.log("sol")) == (not probes, probes)
    assert "Biohazard" not in scene.log("hacan")
    assert "biohazard" not in scene.game.view("hacan").model_dump_json()


def test_lazax_survivors_who_are_probed_bring_a_point_and_three_cards(scene, explore):
    sol = explore("lazax_survivors", fleet="carrier, fighter")
    sol.load("fighter")
    sol.choose("probe")

    assert (sol.sheet.points, len(sol.sheet.action_cards), list(scene.game.unexplored)) == (1, 3, ["saudor"])


@pytest.mark.parametrize(("face", "cards", "exhausted"), [(7, 4, []), (8, 1, []), (10, 1, ["jord"])])
def test_razing_removes_a_counter_and_may_cause_an_outcry(scene, explore, face, cards, exhausted):
    sol = explore("natural_wealth_4", ships="dreadnought", fleet="dreadnought", hand=["Sabotage"] * 4)
    scene.dice(face)
    sol.choose("dreadnought/Wellon", topic="raze")

    assert (len(sol.sheet.action_cards), sol.exhausted_planets, sol.sheet.trade_goods) == (cards, exhausted, 0)
    assert "wellon" not in scene.game.unexplored


def test_whoever_razes_the_lazax_survivors_loses_everything_and_one_vote(scene, explore):
    sol = explore("lazax_survivors", ships="dreadnought", fleet="dreadnought", hand=["Sabotage"], trade_goods=3)
    sol.choose("dreadnought/Wellon", topic="raze")
    assert (sol.sheet.action_cards, sol.sheet.trade_goods, sol.exhausted_planets) == ([], 0, ["jord"])

    for agenda, may_vote in (("imperial_mandate", False), ("minister_of_policy", True)):
        scene.game.political_deck.cards.remove(agenda)
        scene.interrupt(Council(player="hacan", card=agenda))
        scene.play_on()
        assert ("Sol casts" in scene.log()) is may_vote


@pytest.mark.parametrize("razes", [True, False])
def test_a_ship_that_razes_does_not_bombard(scene, razes):
    scene.options = ["distant_suns"]
    scene.tiles({"101": "Abyz"})
    sol = scene.seat("sol", units={"201": "war sun"})
    scene.seat("hacan", units={"Fria": "ground force"})
    scene.start(prepare=lambda game: game.unexplored.update(abyz="radiation"))
    scene.dice(1)

    sol.attack("101", "war sun")
    sol.choose(*["war_sun/Abyz"] * razes)

    assert (sol.topic == "bombard") is not razes
