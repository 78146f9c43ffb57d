import pytest

from data.ti3 import CARDS, TILES, Rule
from engine.core.abilities.queries import settle
from engine.core.draft import Draft
from engine.hexes import ring
from engine.ti3.base.options.built_galaxy import GalaxyDraft
from engine.ti3.galaxy import layout_for, places_of
from engine.ti3.rules.objectives import ObjectiveDeck
from tests.engine.ti3.scene import Actor, refused

RACES = ["sol", "hacan", "norr", "xxcha", "letnev", "jolnar", "naalu", "l1z1x"]
TILES_NEAR = {"201": "Abyz", "101": "Wellon", "102": "Saudor", "103": "Centauri", "310": "Lodor", "104": "Tsion"}


def open_game(scene, *options, sets=("se",), players=3):
    scene.sets, scene.options = sets, list(options)
    scene.tiles(TILES_NEAR)
    actors = [scene.seat(race) for race in RACES[:players]]
    scene.set_up()
    return actors


def test_the_books_example_of_laying_tiles_in_snake_order_from_the_inside_out(scene):
    open_game(scene, "built_galaxy", sets=(), players=6)

    order = []
    for _tile in range(14):
        (seat,) = scene.awaited
        order.append(RACES.index(seat) + 1)
        laid = len(scene.game.systems)
        while len(scene.game.systems) == laid:
            Actor(scene, seat).take_suggestion()

    assert order == [1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1, 1, 2]
    assert [place[0] for place in list(scene.game.systems)[-14:]] == [*"111111", *"22222222"]


def test_a_hand_of_tiles_is_secret(scene):
    sol, *_others = open_game(scene, "built_galaxy")

    assert len(sol.sheet.tiles) == 8
    assert scene.game.view("hacan").players["sol"].tiles == ["hidden"] * 8


def test_a_draft_that_lays_a_tile_does_not_run_on_into_the_next_hidden_hand(scene):
    sol, *_others = open_game(scene, "built_galaxy")
    draft = Draft.of(scene.game, "sol", sol.question.id, [{sol.options[0]: 1}, {"101": 1}])

    scene.submit(draft.command())

    assert scene.awaited == {"hacan": "tile"}


def test_with_five_players_one_tile_lies_face_down_until_the_galaxy_is_whole(scene):
    sol, *_others = open_game(scene, "built_galaxy", sets=(), players=5)

    sol.choose("103", topic="place_tile")
    assert (scene.game.view("sol").uncharted, "103" in scene.game.systems) == ({"103": "hidden"}, False)
    scene.play_on("deploy")

    assert set(places_of(layout_for(scene.game.edition, 5))) <= scene.game.systems.keys()
    assert not any(player.tiles for player in scene.game.players.values())


@pytest.mark.parametrize(("players", "hand", "goods"), [(7, 7, [4, 4, 6]), (8, 6, [])])
def test_seven_or_eight_players_lay_four_tiles_face_down(scene, players, hand, goods):
    sol, *others = open_game(scene, "built_galaxy", players=players)

    with refused(Rule.SETUP):
        sol.choose("101", "102", "103")
    sol.choose("101", "102", "103", "104")

    assert (len(sol.sheet.tiles), len(scene.game.boxed)) == (hand, 55 - 4 - hand * players)
    assert sorted(filter(None, (each.sheet.trade_goods for each in (sol, *others)))) == goods


@pytest.mark.parametrize(("players", "hand"), [(5, 11), (6, 9)])
def test_the_larger_galaxy_deals_a_fourth_ring_and_keeps_the_homes_in_the_third(scene, players, hand):
    sol, *_others = open_game(scene, "built_galaxy", "larger_galaxy", players=players)

    assert (len(sol.sheet.tiles), scene.game.uncharted) == (hand, {})
    assert {player.home for player in scene.game.players.values()} <= set(ring(3))


def deal(scene, tiles, *, owing=()):
    scene.game.players["sol"].tiles = tiles
    scene.game.within(GalaxyDraft).owing_a_planet = list(owing)
    scene.game.run()


@pytest.mark.parametrize(("hand", "legal"), [(["empty", "wellon"], ["wellon"]), (["empty", "nebula"],) * 2])
def test_a_tile_without_a_planet_is_followed_by_one_with_or_the_hand_is_shown(scene, hand, legal):
    sol, *_others = open_game(scene, "built_galaxy")
    deal(scene, list(hand), owing=["sol"])

    assert sol.options == legal
    sol.play(legal[0], "101")

    assert ("has no tile with a planet" in scene.log()) is (hand == legal)


@pytest.mark.parametrize(("hand", "legal"), [(["empty", "nebula"], ["empty"]), (["nebula", "supernova"],) * 2])
def test_special_systems_touch_only_if_there_is_no_other_way(scene, hand, legal):
    sol, *_others = open_game(scene, "built_galaxy")
    for place in ring(1)[:4]:
        scene.game.add_system(place, "supernova")
    deal(scene, list(hand))

    assert sol.options == legal


def test_domain_counters_lie_on_neutral_planets_but_mecatol_rex_and_trade_stations(scene):
    open_game(scene, "distant_suns")
    scene.play_on("strategy_card")

    planets = {"abyz", "fria", "wellon", "saudor", "centauri", "gral", "lodor", "bellatrix"}
    assert scene.game.view("sol").unexplored == dict.fromkeys(planets, "hidden")
    assert len(scene.game.unexplored) + len(scene.game.boxed) == 44


def test_territorial_counters_are_mild_next_to_homes_and_in_the_outer_ring(scene):
    open_game(scene, "distant_suns", "new_domain_counters", "territorial_distant_suns")
    scene.play_on("strategy_card")

    mild = {planet for planet, counter in scene.game.unexplored.items() if CARDS[counter].low_risk}
    assert {"abyz", "fria", "lodor"} <= mild < scene.game.unexplored.keys()
    assert len(scene.game.unexplored) + len(scene.game.boxed) == 66


def test_leaders_start_on_the_home_planets_that_their_player_chooses(scene):
    _sol, hacan, _norr = open_game(scene, "leaders", sets=())

    hacan.take_suggestion("deploy")
    hacan.choose("general/Kamdorn")
    scene.play_on("strategy_card")

    assert len(scene.game.leaders) == 9
    assert [scene.game.leaders[f"{kind}/hacan"].planet for kind in ("general", "diplomat")] == ["kamdorn", "arretze"]


def test_artifact_counters_keep_away_from_homes_mecatol_rex_and_each_other(scene):
    sol, hacan, _norr = open_game(scene, "artifacts")

    assert not {"abyz", "jord", "mecatol_rex"} & set(sol.options)
    sol.choose("Centauri")

    assert "wellon" in hacan.options
    assert not {"centauri", "gral"} & set(hacan.options)
    assert len(scene.game.buried) + len(scene.game.boxed) == 8


def test_the_variant_cards_bring_political_hands_one_more_objective_and_one_revealed(scene):
    sol, *_others = open_game(scene, "variant_strategy_cards")

    assert len(sol.sheet.political_cards) == 2
    assert (len(scene.game.objectives), settle(scene.game, ObjectiveDeck()).stage_two) == (1, 4)


def test_the_custodians_and_the_nexus_are_laid_out(scene):
    open_game(scene, "custodians", "wormhole_nexus")

    assert scene.game.planets["mecatol_rex"].domain_counters == ["fighter_ambush_3", "hostile_locals_2"]
    assert scene.game.systems["nexus"].tile == TILES["wormhole_nexus"]


@pytest.fixture
def early(scene):
    """Sol has claimed 201 and 101, and the others nothing."""
    sol, hacan, norr = open_game(scene, "simulated_early_turns", "distant_suns")
    scene.play_on("claim_system")

    assert "101" not in sol.options
    for system in ("201", "101"):
        sol.choose(system)
        hacan.decline()
        norr.decline()

    hacan.decline("produce")
    norr.decline("produce")
    return sol


@pytest.mark.parametrize(
    ("order", "rule"),
    [
        ({"cruiser": 3, "ground_force": 3}, Rule.PAYING),
        ({"xrd_transporters": 1, "enviro_compensator": 1}, Rule.TECHNOLOGY),
        ({"destroyer": 7}, Rule.FLEET_SUPPLY),
    ],
)
def test_early_purchases_are_limited_to_the_homes_resources_and_three(early, order, rule):
    with refused(rule):
        early.answer(order)


def test_simulated_early_turns_end_with_planets_an_objective_and_a_card(scene, early):
    early.answer({"xrd_transporters": 1, "cruiser": 1, "ground_force": 2})
    at_home = "cruiser to 301, destroyer to 301, 4 ground forces to Jord"
    abroad = "ground force to Abyz, ground force to Fria, ground force to Wellon, carrier to 201"
    with refused(Rule.CAPACITY):
        early.pick_units(f"{at_home}, {abroad}, carrier to 301")
    early.pick_units(f"{at_home}, {abroad}, carrier to 101")
    scene.play_on("strategy_card")

    assert (set(early.planets), early.exhausted_planets) == ({"jord", "abyz", "fria", "wellon"}, [])
    assert "xrd_transporters" in early.sheet.technologies
    assert (len(early.sheet.action_cards), len(scene.game.objectives), early.counters) == (1, 1, (3, 3, 2))
    assert early.sheet.abilities
    assert "wellon" not in scene.game.unexplored
    assert not any(system.counters for system in scene.game.systems.values())
