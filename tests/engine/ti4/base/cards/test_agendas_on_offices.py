import pytest

from data.ti4 import Phase
from tests.engine.ti4.council import agenda_at_hand, convene, decide, laws, resolve, seat_council

OWNERS = pytest.mark.parametrize(("owner", "is_sols"), [("sol", True), ("hacan", False)])


@OWNERS
def test_the_minister_of_commerce_gains_a_trade_good_for_each_neighbor_on_replenishing(scene, owner, is_sols):
    scene.law("Minister of Commerce", owner=owner)
    sol, hacan, _letnev = seat_council(
        scene, {"strategy_cards": ["trade"]}, {"units": {"201": "cruiser"}}, {"units": {"302": "cruiser"}}
    )

    sol.play("trade")

    assert (sol.sheet.trade_goods, hacan.sheet.trade_goods) == (3 + 2 * is_sols, 0)


@OWNERS
def test_the_minister_of_exploration_gains_a_trade_good_for_each_planet(scene, owner, is_sols):
    scene.tiles({"101": "Arnor"})
    scene.law("Minister of Exploration", owner=owner)
    sol, hacan, _letnev = seat_council(scene, {"units": {"201": "carrier, 2 infantry"}})

    sol.attack("101", with_="carrier, 2 infantry")
    sol.land("infantry on Arnor, infantry on Lor")

    assert (sol.sheet.trade_goods, hacan.sheet.trade_goods) == (2 * is_sols, 0)


def test_the_minister_of_industry_produces_with_every_dock_where_one_is_placed_and_pays(scene):
    scene.law("Minister of Industry", owner="hacan")
    _sol, hacan, _letnev = seat_council(
        scene, hacan={"units": {"Arretze": "space dock"}, "hand": ["Construction Rider"]}
    )
    convene(scene, "Mutiny")

    hacan.play("Construction Rider", "for")
    decide(scene, "for")
    hacan.choose("Kamdorn")
    hacan.produce("6 fighters")

    assert hacan.units("304") == {"fighter": 6}
    assert set(hacan.exhausted_planets) == {"arretze", "hercant"}


@pytest.mark.parametrize(("owner", "structure"), [("hacan", "space_dock"), ("letnev", "pds")])
def test_the_minister_of_industry_needs_a_dock_of_their_own(scene, owner, structure):
    scene.law("Minister of Industry", owner=owner)
    letnev = scene.seat("letnev", units={"Arc Prime": "space dock"}, strategy_cards=["construction"])
    scene.seat("hacan")

    letnev.play("construction", f"{structure}/Wren Terra")

    assert letnev.units("Wren Terra") == {structure: 1}
    assert letnev.topic != "produce"


def test_the_minister_of_policy_draws_one_more_card_that_neural_motivator_does_not_double(scene):
    scene.law("Minister of Policy", owner="sol")
    sol, hacan, _letnev = seat_council(scene, {"technologies": ["Neural Motivator"]})
    scene.start(Phase.STATUS)

    scene.play_on(until="strategy_card")

    assert (len(sol.hand), len(hacan.hand)) == (3, 1)


def test_the_minister_of_sciences_researches_twice_for_nothing(scene):
    scene.law("Minister of Sciences", owner="sol")
    sol, hacan, _letnev = seat_council(scene, {"strategy_cards": ["technology"]})

    sol.play("technology", "Sarween Tools", "Plasma Scoring")

    assert (len(sol.sheet.technologies), sol.exhausted_planets) == (2, [])
    assert hacan.topic is None, "Hacan cannot pay for following"


def test_the_minister_of_sciences_follows_for_the_token_alone(scene):
    scene.law("Minister of Sciences", owner="hacan")
    sol, hacan, letnev = seat_council(scene, {"strategy_cards": ["technology"]})

    sol.play("technology", "Sarween Tools")
    letnev.decline()
    hacan.play("follow", "Plasma Scoring")

    assert (hacan.sheet.technologies, hacan.exhausted_planets, hacan.tokens) == (["plasma_scoring"], [], (3, 3, 1))


def test_the_minister_of_peace_ends_a_turn_with_all_its_actions_and_leaves_the_token(scene):
    scene.law("Minister of Peace", owner="letnev")
    sol, _hacan, letnev = seat_council(
        scene, {"units": {"101": "cruiser"}, "technologies": ["Fleet Logistics"]}, {"units": {"102": "carrier"}}
    )

    sol.activate("102")
    letnev.play("Minister of Peace")

    assert (scene.awaited, laws(scene)) == ({"hacan": "action"}, [])
    assert (sol.tokens, scene.game.systems["102"].tokens) == ((2, 3, 2), ["sol"])
    assert scene.game.active_system is None


def test_the_minister_of_peace_is_not_asked_about_a_system_without_units_of_others(scene):
    scene.law("Minister of Peace", owner="letnev")
    sol, _hacan, _letnev = seat_council(scene, {"units": {"102": "cruiser"}})

    sol.activate("102")

    assert scene.awaited == {"sol": "end_turn"}


def test_the_minister_of_war_lifts_a_token_and_acts_again(scene):
    scene.law("Minister of War", owner="sol")
    sol, _hacan, _letnev = seat_council(scene, {"units": {"301": "carrier"}})

    sol.attack("201", with_="carrier")
    sol.play("Minister of War")
    sol.attack("101", with_="carrier")

    assert (sol.units("101"), sol.tokens, laws(scene)) == ({"carrier": 1}, (1, 3, 2), [])
    assert sol.options == []


def test_the_minister_of_war_needs_a_token_on_the_board(scene):
    scene.law("Minister of War", owner="sol")
    sol, _hacan, _letnev = seat_council(scene, {"hand": ["Economic Initiative"]})

    sol.play("Economic Initiative")

    assert sol.topic == "end_turn"


@pytest.mark.parametrize("swaps", [True, False])
def test_the_imperial_arbiter_may_swap_a_strategy_card_once_all_are_chosen(scene, swaps):
    scene.law("Imperial Arbiter", owner="hacan")
    sol, hacan, letnev = seat_council(scene)
    scene.start(Phase.STRATEGY)

    cards = ["leadership", "diplomacy", "politics", "imperial", "trade", "warfare"]
    for player, card in zip([sol, hacan, letnev] * 2, cards, strict=True):
        player.choose(card)
    hacan.play("Imperial Arbiter", "leadership", "trade") if swaps else hacan.decline()

    assert sol.sheet.strategy_cards == ["trade" if swaps else "leadership", "imperial"]
    assert scene.awaited == {"hacan" if swaps else "sol": "action"}
    assert laws(scene) == ([] if swaps else ["imperial_arbiter"])


def test_committee_formation_elects_without_a_vote_and_settles_riders(scene):
    scene.law("Committee Formation", owner="letnev")
    _sol, _hacan, letnev = seat_council(scene, letnev={"hand": ["Imperial Rider"]})
    convene(scene, "Minister of War")

    letnev.play("Imperial Rider", "hacan")
    letnev.play("Committee Formation", "hacan")

    assert [(law.card, law.owner) for law in scene.game.laws] == [("minister_of_war", "hacan")]
    assert (letnev.sheet.points, agenda_at_hand(scene)) == (1, "regulated_conscription")


def test_committee_formation_is_only_for_the_election_of_a_player(scene):
    scene.law("Committee Formation", owner="letnev")
    seat_council(scene)

    convene(scene, "Mutiny")

    assert scene.awaited == {"hacan": "vote"}


@pytest.mark.parametrize("trophy", ["Shard of the Throne", "The Crown of Emphidia"])
def test_a_trophy_brings_the_elected_player_a_point(scene, trophy):
    sol, hacan, _letnev = seat_council(scene)

    resolve(scene, trophy, "hacan")

    assert (sol.sheet.points, hacan.sheet.points, scene.game.laws[0].owner) == (0, 1, "hacan")


@pytest.mark.parametrize(("dice", "holder"), [((10, 1), "sol"), ((1, 10), "hacan"), ((10, 10), "hacan")])
def test_the_shard_and_its_point_go_to_whoever_beats_its_owner(scene, dice, holder):
    scene.law("Shard of the Throne", owner="hacan")
    sol, hacan, _letnev = seat_council(scene, {"units": {"101": "cruiser"}}, {"units": {"102": "cruiser"}, "points": 1})
    scene.dice(*dice)

    sol.attack("102", with_="cruiser")

    assert scene.game.laws[0].owner == holder
    assert (sol.sheet.points, hacan.sheet.points) == (holder == "sol", holder == "hacan")


def test_a_defender_wins_the_shard_on_the_ground_and_the_game_with_it(scene):
    scene.tiles({"102": "Wellon"})
    scene.law("Shard of the Throne", owner="sol")
    sol, _hacan, _letnev = seat_council(
        scene, {"units": {"101": "carrier, infantry"}, "points": 1}, {"units": {"Wellon": "infantry"}, "points": 9}
    )
    scene.dice(1, 10)

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry")

    assert scene.game.winner == "hacan"


@pytest.mark.parametrize(("system", "planet", "holder"), [("304", "Kamdorn", "sol"), ("202", "Wellon", "hacan")])
def test_the_crown_of_emphidia_goes_to_whoever_takes_a_planet_in_its_owners_home(scene, system, planet, holder):
    scene.tiles({"202": "Wellon"})
    scene.law("The Crown of Emphidia", owner="hacan")
    sol, hacan, _letnev = seat_council(
        scene, {"units": {"203": "carrier, infantry"}}, {"planets": ["Wellon"], "points": 1}
    )

    sol.attack(system, with_="carrier, infantry")
    sol.land(f"infantry on {planet}")

    assert scene.game.laws[0].owner == holder
    assert (sol.sheet.points, hacan.sheet.points) == (holder == "sol", holder == "hacan")


def test_the_crown_of_thalnos_rerolls_and_destroys_what_misses_again(scene):
    scene.law("The Crown of Thalnos", owner="sol")
    sol, hacan, _letnev = seat_council(scene, {"units": {"101": "3 dreadnoughts"}}, {"units": {"102": "cruiser"}})
    scene.dice(1, 1, 1, 10, 1, 1)

    sol.attack("102", with_="3 dreadnoughts")
    sol.play("The Crown of Thalnos")
    sol.answer({"dreadnought/miss": 2})

    assert (sol.units("102"), sol.damaged("102"), hacan.units("102")) == ({"dreadnought": 2}, {}, {})


def test_the_crown_of_thalnos_spares_a_unit_that_has_hit_with_another_die(scene):
    scene.law("The Crown of Thalnos", owner="sol")
    sol, _hacan, _letnev = seat_council(scene, {"units": {"101": "flagship"}}, {"units": {"102": "cruiser"}})
    scene.dice(10, 1, 1, 1)

    sol.attack("102", with_="flagship")
    sol.play("The Crown of Thalnos")
    sol.answer({"flagship/miss": 1})

    assert sol.units("102") == {"flagship": 1}


def test_the_crown_of_thalnos_rerolls_no_barrage_and_nobody_elses_dice(scene):
    scene.law("The Crown of Thalnos", owner="sol")
    sol, _hacan, _letnev = seat_council(scene, {"units": {"101": "destroyer"}}, {"units": {"102": "carrier, fighter"}})
    scene.dice(1, 1, 10, 1, 1)

    sol.attack("102", with_="destroyer")

    assert scene.awaited == {"hacan": "assign_hits"}


@OWNERS
def test_the_prophecy_of_ixth_adds_one_to_its_owners_fighters(scene, owner, is_sols):
    scene.law("Prophecy of Ixth", owner=owner)
    sol, hacan, _letnev = seat_council(scene, {"units": {"101": "carrier, fighter"}}, {"units": {"102": "2 cruisers"}})
    scene.dice(8, 8, 10, 10)

    sol.attack("102", with_="carrier, fighter")

    assert hacan.units("102") == {"cruiser": 2 - is_sols}


@pytest.mark.parametrize(
    ("owner", "order", "is_kept"),
    [("sol", "2 fighters", True), ("sol", "fighter, cruiser", False), ("sol", "", True), ("hacan", "cruiser", True)],
)
def test_the_prophecy_is_lost_when_its_owner_produces_fewer_than_two_fighters(scene, owner, order, is_kept):
    scene.law("Prophecy of Ixth", owner=owner)
    sol, _hacan, _letnev = seat_council(scene, {"units": {"Jord": "space dock"}})

    sol.activate("301")
    sol.produce(order)

    assert bool(laws(scene)) is is_kept
