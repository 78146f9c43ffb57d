import pytest

from data.ti3 import Phase
from engine.ti3.rules.victory import ChangePoints, goal_of

THRONE = [([], ["ancient_throne"]), (["se"], ["imperial_ii"])]
RICH = {"trade_goods": 30, "abilities": []}


def test_in_the_age_of_empire_the_objectives_lie_open_up_to_imperium_rex(scene):
    scene.options = ["age_of_empire"]
    for race in ("sol", "hacan", "norr"):
        scene.seat(race)
    scene.set_up()

    stages = [scene.game.box.objectives[card].stage for card in scene.game.objectives]
    assert stages == sorted(stages)
    assert stages[0] == "one"
    assert (scene.game.objectives[-1], scene.game.objective_deck) == ("imperium_rex", [])


@pytest.mark.parametrize(("number", "scorable"), [(3, False), (4, True)])
def test_stage_two_cannot_be_scored_in_the_first_three_rounds(scene, number, scorable):
    scene.options = ["age_of_empire"]
    sol = scene.seat("sol", **RICH)
    row = ["ten_resources", "twenty_resources"]
    scene.start(Phase.STATUS, objectives=row, prepare=lambda game: setattr(game, "round", number))

    assert sol.can_play("ten_resources")
    assert sol.can_play("twenty_resources") is scorable


@pytest.mark.parametrize(("number", "over"), [(1, False), (2, True)])
def test_the_age_ends_when_the_round_marker_reaches_imperium_rex(scene, number, over):
    scene.options = ["age_of_empire"]
    scene.seat("sol", points=1)
    row = ["ten_planets", "imperium_rex"]
    scene.start(Phase.STATUS, objectives=row, prepare=lambda game: setattr(game, "round", number))
    scene.play_on("strategy_card")

    assert (scene.game.result is not None) is over


@pytest.mark.parametrize(("options", "points"), [([], 2), (["homeworlds"], 0)])
def test_with_homeworlds_an_exile_gains_no_points_even_from_imperial(scene, options, points):
    scene.options = options
    sol = scene.seat("sol", strategy_cards=["Imperial"], planets=["Mecatol Rex"])
    scene.seat("hacan", planets=["Jord"])

    sol.play("Imperial")

    assert sol.sheet.points == points


def test_with_homeworlds_a_player_at_home_scores(scene):
    scene.options = ["homeworlds"]
    sol = scene.seat("sol", strategy_cards=["Imperial"])

    sol.play("Imperial")

    assert sol.sheet.points == 2


def test_the_star_in_the_crown_halves_imperial_and_nothing_else(scene):
    scene.options = ["age_of_empire", "star_in_the_crown"]
    sol = scene.seat("sol", strategy_cards=["Imperial"])

    sol.play("Imperial")
    assert sol.sheet.points == 1
    scene.interrupt(ChangePoints(player="sol", points=2, card="technocrat"))

    assert sol.sheet.points == 3


@pytest.mark.parametrize(("sets", "options"), THRONE)
@pytest.mark.parametrize("planets", [[], ["Mecatol Rex"]])
def test_the_ancient_throne_pays_for_mecatol_rex_and_lifts_the_limit_on_objectives(scene, sets, options, planets):
    scene.sets, scene.options = sets, ["age_of_empire", *options]
    sol = scene.seat("sol", strategy_cards=["Imperial II"], planets=planets, **RICH)
    row = ["ten_resources", "twenty_resources"]
    scene.start(objectives=row, prepare=lambda game: setattr(game, "round", 4))

    sol.play("Imperial II", "claim")
    assert sol.sheet.points == len(planets)
    sol.choose("pass")
    sol.choose(*row)
    scene.play_on("redistribute")

    assert sol.sheet.points == len(planets) + 3


@pytest.mark.parametrize(("mode", "followed"), [("build", False), ("claim", True)])
def test_whoever_builds_with_the_ancient_throne_builds_alone(scene, mode, followed):
    scene.options = ["age_of_empire", "ancient_throne"]
    sol = scene.seat("sol", strategy_cards=["Imperial II"], units={"Jord": "space dock"})
    hacan = scene.seat("hacan", units={"Arretze": "space dock"})

    sol.play("Imperial II", mode)
    if not followed:
        sol.produce("cruiser")

    assert (hacan.topic == "follow", sol.counters) == (followed, (3, 3, 2))


@pytest.mark.parametrize(
    ("options", "goal"), [([], 10), (["one_point_fewer"], 9), (["one_point_fewer", "long_war"], 13)]
)
def test_one_point_fewer(scene, options, goal):
    scene.sets, scene.options = ["se"], ["variant_strategy_cards", *options]
    scene.seat("sol")

    assert goal_of(scene.game) == goal


def test_the_voice_of_the_council_moves_its_point_to_whoever_is_elected(scene):
    scene.sets, scene.options = ["se"], ["voice_of_the_council"]
    sol, hacan = scene.seat("sol", strategy_cards=["Political"]), scene.seat("hacan", points=1)
    scene.start(prepare=lambda game: game.special_objectives.update(voice_of_the_council="hacan"))

    sol.play("Political", "voice_of_the_council")
    hacan.choose("sol")
    scene.play_on("counters")

    assert (sol.sheet.points, hacan.sheet.points) == (1, 0)
    assert scene.game.special_objectives == {"voice_of_the_council": "sol"}


def test_the_voice_of_the_council_need_not_be_called_and_comes_with_no_other_card(scene):
    scene.sets, scene.options = ["se"], ["voice_of_the_council"]
    sol, hacan = scene.seat("sol", strategy_cards=["Logistics"]), scene.seat("hacan", strategy_cards=["Political"])

    sol.play("Logistics")
    assert sol.topic == "counters"
    scene.play_on("action")
    hacan.play("Political")
    hacan.decline("call_vote")

    assert hacan.topic == "counters"


@pytest.fixture
def dig(scene):
    scene.sets, scene.options = ["se"], ["artifacts"]
    scene.tiles({"101": "Wellon"})
    return scene.seat("sol", units={"201": "carrier, 2 ground forces"})


@pytest.mark.parametrize(
    "counter", ["ancient_shipwreck", "imperial_datacache", "lazax_armory", "precursor_fossil", "no_artifact"]
)
def test_an_artifact_is_worth_a_point_and_a_blank_counter_none(scene, dig, counter):
    scene.start(prepare=lambda game: game.buried.update(wellon=counter))
    assert scene.game.view("sol").buried == {"wellon": "hidden"}

    dig.attack("101", "carrier")
    dig.land("2 ground forces")

    assert (dig.sheet.points, scene.game.buried) == (int(counter != "no_artifact"), {})


def held_by_hacan(game):
    game.planets["wellon"].artifact, game.special_objectives["lazax_armory"] = "lazax_armory", "hacan"


def test_an_artifacts_point_goes_with_its_planet(scene, dig):
    hacan = scene.seat("hacan", planets=["Wellon"], points=1)
    scene.start(prepare=held_by_hacan)

    dig.attack("101", "carrier")
    dig.land("2 ground forces")

    assert (dig.sheet.points, hacan.sheet.points) == (1, 0)


def test_nobody_falls_below_their_artifacts(scene, dig):
    hacan = scene.seat("hacan", planets=["Wellon"], points=2)
    scene.start(prepare=held_by_hacan)

    scene.interrupt(ChangePoints(player="hacan", points=-2, card="imperial_mandate"))

    assert hacan.sheet.points == 1
