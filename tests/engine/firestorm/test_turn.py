"""The turn, paying, luck stones, and the ends of the game."""

import pytest

from engine.core.question import Refusal
from engine.firestorm.orders.plans import Concession
from engine.firestorm.topics import Topic


def test_only_the_active_players_cards_untap(scene):
    alpha, beta = scene.seat(hand=["Militia Dart"], tp=2), scene.seat(tp=1)
    beta["Foundry World"].is_tapped = True

    alpha.play("Militia Dart")
    scene.end_turn()

    assert (alpha["Foundry World"].is_tapped, beta["Foundry World"].is_tapped) == (True, False)


@pytest.mark.parametrize(
    ("card", "tp", "ep", "playable"),
    [
        ("Militia Dart", 1, 0, True),
        ("Militia Dart", 0, 5, False),
        ("Lucky Comet", 0, 2, True),
        ("Lucky Comet", 5, 1, False),
        ("Mirage Skiff", 3, 0, True),
        ("Spark Lancer", 3, 0, False),
    ],
)
def test_a_card_needs_its_whole_cost_and_the_bases_colour_or_green(scene, card, tp, ep, playable):
    alpha = scene.seat(hand=[card], tp=tp, ep=ep)
    scene.seat()

    assert alpha.can(card) is playable


def test_a_base_gives_one_resource_and_a_payment_has_to_cover_the_cost(scene):
    alpha = scene.seat(hand=["Militia Dart"], tp=2)
    scene.seat()
    alpha.answer(Topic.MAIN, "play/militia_dart")

    with pytest.raises(Refusal):
        alpha.answer(Topic.PAY, (alpha["Azure Haven"], "tp"))
    with pytest.raises(Refusal):
        alpha.answer(Topic.PAY, (alpha["Azure Haven"], "tp"), (alpha["Azure Haven"], "ep"))

    alpha.answer(Topic.PAY, *[(planet, "tp") for planet in scene.game.planets("alpha")])
    assert alpha.player.tp == 1
    scene.end_turn()
    assert alpha.player.tp == 0


def test_every_pool_empties_after_the_event_phase(scene):
    alpha, beta = scene.seat(hand=["Stun"]), scene.seat(ep=1, hand=["Old Colossus"])
    scene.start("event_phase")

    alpha.play("Stun", beta["Ore Moon"])
    beta.answer(Topic.PRIORITY, "pool")
    beta.answer(Topic.FILL_POOL, (beta["Ore Moon"], "ep"))
    assert beta.player.ep == 1

    scene.settle()
    assert beta.player.ep == 0


@pytest.mark.parametrize(("draws_planet", "count"), [(True, 1), (False, 2)])
def test_a_planet_is_optional_and_one_or_two_cards_are_drawn(scene, draws_planet, count):
    alpha = scene.seat()
    scene.seat()
    scene.start("build")

    alpha.answer(Topic.DRAW_PLANET, *["yes"] * draws_planet)
    with pytest.raises(Refusal):
        alpha.answer(Topic.DRAW)
    alpha.answer(Topic.DRAW, f"draw{count}")

    assert (alpha.has("Ocean Works"), len(alpha.player.hand)) == (draws_planet, count)


@pytest.mark.parametrize(("held", "kept"), [(8, 8), (10, 8)])
def test_the_hand_is_cut_to_eight_as_the_turn_ends(scene, held, kept):
    alpha = scene.seat(hand=["Old Colossus"] * held)
    scene.seat()

    scene.end_turn()

    assert (len(alpha.player.hand), len(alpha.player.scrap)) == (kept, held - kept)


def test_a_new_ship_cannot_attack_or_be_sacrificed_but_can_defend(scene):
    alpha = scene.seat("violet", hand=["Militia Dart", "Scuttle Charge"], tp=2, ep=1)
    beta = scene.seat(ships=["Raumlinse"])

    alpha.play("Militia Dart")
    assert "attack" not in alpha.question(Topic.MAIN).by_id
    assert not alpha.can("Scuttle Charge")

    beta.attack(alpha["Ore Moon"])
    assert alpha["Militia Dart"].id in alpha.question(Topic.DEFENDERS).by_id


def test_after_the_combat_there_are_effects_only(scene):
    alpha = scene.seat(ships=["Raumlinse"], hand=["Militia Dart", "Stun"], tp=2)
    beta = scene.seat()

    alpha.attack(beta["Azure Haven"])
    scene.settle()

    assert list(alpha.question(Topic.MAIN).by_id) == ["play/stun"]


@pytest.mark.parametrize(("is_tapped", "can_swap"), [(False, True), (True, False)])
def test_attachments_and_counters_are_swapped_between_untapped_ships(scene, is_tapped, can_swap):
    alpha = scene.seat(ships=["Raumlinse + Twin Lasers", "Militia Dart"], play=["Drifting Shipyard"])
    scene.seat()
    lens, dart, lasers = alpha["Raumlinse"], alpha["Militia Dart"], alpha["Twin Lasers"].id
    lens.boosts = 2
    if is_tapped:
        dart.is_tapped, dart.dock = True, alpha["Drifting Shipyard"].id
    scene.start("untap")

    assert (scene.asked == [("alpha", Topic.SWAP)]) is can_swap
    if can_swap:
        alpha.answer(Topic.SWAP, (lasers, dart), (lens, dart))
        assert (alpha["Twin Lasers"].host, lens.boosts, dart.boosts) == (dart.id, 1, 1)
        assert alpha["Twin Lasers"].id != lasers


def test_a_swap_leaves_no_ship_with_three_attachments(scene):
    alpha = scene.seat(ships=["Raumlinse + Twin Lasers + Deep Antenna", "Militia Dart + Battle Refit"])
    scene.seat()
    scene.start("untap")
    refit = (alpha["Battle Refit"], alpha["Raumlinse"])

    with pytest.raises(Refusal):
        alpha.answer(Topic.SWAP, refit)
    alpha.answer(Topic.SWAP, refit, (alpha["Twin Lasers"], alpha["Militia Dart"]))

    assert alpha["Battle Refit"].host == alpha["Raumlinse"].id


@pytest.mark.parametrize(("stones", "is_offered"), [(3, True), (2, False)])
def test_three_stones_take_a_card_back_as_the_turn_begins(scene, stones, is_offered):
    alpha = scene.seat(scrap=["Raumlinse", "Ore Moon"], stones=stones)
    scene.seat()
    scene.start("begin")

    assert (scene.asked == [("alpha", Topic.RETRIEVE)]) is is_offered
    if is_offered:
        assert list(alpha.question(Topic.RETRIEVE).by_id) == ["raumlinse"]
        alpha.answer(Topic.RETRIEVE, "raumlinse")
        assert (alpha.holds("Raumlinse"), alpha.player.stones) == (True, 0)


def test_a_planet_is_rejected_once_in_a_turn(scene):
    alpha = scene.seat(stones=6)
    scene.seat()
    scene.start("build")

    alpha.answer(Topic.DRAW_PLANET, "yes")
    alpha.answer(Topic.REJECT, "reject")

    assert (scene.asked, alpha.player.stones, len(alpha.player.planets)) == ([("alpha", Topic.DRAW)], 4, 1)


@pytest.mark.parametrize(("stones", "survives"), [(2, True), (1, False)])
def test_each_stone_prevents_one_damage(scene, stones, survives):
    alpha, beta = scene.seat("red", hand=["Barrage"], ep=4), scene.seat(ships=["Picket Boat"], stones=3)

    alpha.play("Barrage", x=4)
    scene.until(lambda: scene.game.time_points)
    beta.answer(Topic.PRIORITY, "stones")
    beta.answer(Topic.STONES, {beta["Picket Boat"].id: stones})
    scene.settle()

    assert (beta.has("Picket Boat"), beta.player.stones) == (survives, 3 - stones)


@pytest.mark.parametrize("card", ["Militia Dart", "Stun", "Shield Dome"])
def test_four_stones_stop_a_card_that_has_been_paid_for(scene, card):
    alpha, beta = scene.seat(hand=[card], tp=2), scene.seat(stones=4)

    alpha.play(card)
    assert (card in scene.log) is (card != "Shield Dome")
    beta.answer(Topic.VETO, "yes")

    assert (alpha.has(card), scene.game.effects, len(alpha.player.scrap), beta.player.stones) == (False, [], 1, 0)
    assert any(planet.is_tapped for planet in scene.game.planets("alpha"))


def test_no_veto_is_offered_for_an_ability_or_with_three_stones(scene):
    alpha = scene.seat(hand=["Militia Dart"], tp=2, play=["Drifting Shipyard"], ships=["Raumlinse"])
    beta = scene.seat(stones=4)

    alpha.play("Drifting Shipyard")
    assert ("beta", Topic.VETO) not in scene.asked

    beta.player.stones = 3
    alpha.play("Militia Dart")
    assert alpha.has("Militia Dart")


def test_three_planets_are_sacrificed_for_a_point_once_in_the_event_phase(scene):
    alpha = scene.seat(tp=5, planets=["Ore Moon + Shield Dome"])
    scene.seat()
    scene.start("event_phase")

    alpha.answer(Topic.PRIORITY, "sacrifice")
    assert alpha["Azure Haven"].id not in alpha.question(Topic.SACRIFICE).by_id
    alpha.answer(Topic.SACRIFICE, alpha["Ore Moon"], *alpha.all("Foundry World")[:2])

    assert (alpha.points, len(alpha.player.removed), alpha.player.scrap) == (1, 3, ["shield_dome"])
    assert scene.asked == [("alpha", Topic.DRAW_PLANET)]


@pytest.mark.parametrize(
    ("declares", "others", "scandal", "winners"),
    [
        (True, 5, False, ("alpha",)),
        (True, 6, False, ("alpha", "beta")),
        (False, 0, False, None),
        (True, 0, True, None),
    ],
)
def test_six_points_are_declared_and_held_until_the_next_turn(scene, declares, others, scandal, winners):
    alpha, beta = scene.seat(), scene.seat(hand=["Scandal"])
    scene.game.points = {"alpha": 6, "beta": others}

    alpha.answer(Topic.LAST_TURN, *["yes"] * declares)
    scene.end_turn()
    assert scene.game.result is None
    if scandal:
        beta.play("Scandal")
    scene.end_turn()

    assert (scene.game.result and scene.game.result.winners) == winners


def test_points_can_fall_below_zero(scene):
    alpha, beta = scene.seat(hand=["Scandal"]), scene.seat()

    alpha.play("Scandal")
    scene.settle()

    assert beta.points == -2


def test_an_empty_deck_loses_only_when_a_card_has_to_be_drawn(scene):
    scene.seat(deck=[])
    scene.seat()

    scene.end_turn()
    assert scene.game.result is None
    scene.end_turn()

    assert (scene.game.result.winners, scene.game.result.on_points) == (("beta",), False)


def test_a_player_concedes_on_their_own_turn(scene):
    scene.seat()
    beta = scene.seat()

    beta.order(Concession)
    assert scene.game.result is None
    scene.end_turn()

    assert scene.game.result.winners == ("alpha",)
