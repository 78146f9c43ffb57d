"""The rulebook's own examples, and its demonstration game."""

from collections import Counter

import pytest

from engine.core.edition import Edition
from engine.firestorm.setup import new_game
from engine.firestorm.topics import Topic
from tests.engine.firestorm.scene import Actor, catalogue, id_of


@pytest.mark.parametrize(("counters_back", "survives"), [(False, True), (True, False)])
def test_a_countered_destruction_spares_the_ship_unless_the_counter_is_countered(scene, counters_back, survives):
    alpha = scene.seat(hand=["Wreck", "Deny"], ep=2)
    beta = scene.seat(ships=["Raumlinse"], hand=["Deny"], ep=1)

    alpha.play("Wreck")
    beta.play("Deny")
    if counters_back:
        alpha.play("Deny", scene.game.effects[-1])
    scene.settle()

    assert beta.has("Raumlinse") is survives


def test_untapping_two_planets_works_on_the_one_that_is_tapped(scene):
    alpha = scene.seat(hand=["Refresh"], ep=1, tp=1)
    scene.seat()
    alpha["Foundry World"].is_tapped = True

    alpha.play("Refresh", [alpha["Foundry World"], alpha["Azure Haven"]])
    scene.settle()

    assert "Untapped: Foundry World #2." in scene.log
    assert not alpha["Foundry World"].is_tapped


def test_destroying_your_ships_takes_the_only_one_that_you_have(scene):
    alpha = scene.seat(hand=["Purge"], ships=["Raumlinse"])
    beta = scene.seat(ships=["Raumlinse"])

    alpha.play("Purge")
    scene.settle()

    assert (alpha.has("Raumlinse"), beta.has("Raumlinse")) == (False, True)


@pytest.mark.parametrize(("ends_combat", "attack"), [(True, 2), (False, 7)])
def test_an_instant_for_the_first_combat_phase_fizzles_once_the_combat_is_ended(scene, ends_combat, attack):
    alpha = scene.seat(ships=["Raumlinse"], hand=["Early Boost"])
    beta = scene.seat("yellow", hand=["Cease-Fire"], ep=3)

    alpha.attack(beta["Ore Moon"])
    alpha.play("Early Boost")
    if ends_combat:
        beta.play("Cease-Fire")
    scene.settle()

    assert alpha.values("Raumlinse")[0] == attack


@pytest.mark.parametrize(("damage", "survives"), [(2, True), (3, False)])
def test_a_defence_of_two_takes_three_damage_to_break(scene, damage, survives):
    alpha = scene.seat("red", hand=["Barrage"], ep=3)
    beta = scene.seat(ships=["Picket Boat"])

    alpha.play("Barrage", x=damage)
    scene.settle()

    assert beta.has("Picket Boat") is survives


@pytest.mark.parametrize(("is_unused", "points"), [(True, 0), (False, 2)])
def test_an_attachment_may_be_left_unused(scene, is_unused, points):
    alpha = scene.seat(ships=["Raumlinse + Battle Refit"])
    beta = scene.seat(ep=1)

    if is_unused:
        alpha.answer(Topic.MAIN, "attachments")
        alpha.answer(Topic.ATTACHMENTS, ("spare", alpha["Battle Refit"]))
    alpha.attack(beta["Ore Moon"])
    alpha.answer(Topic.ADVANCE, alpha["Raumlinse"])
    scene.settle()

    assert alpha.points == points


def test_of_three_groups_only_the_unblocked_one_may_advance(scene):
    alpha = scene.seat(ships=["Raumlinse"] * 4)
    beta = scene.seat(ships=["Raumlinse"] * 3)
    one, two, three, four = ships = alpha.all("Raumlinse")
    five, six, seven = beta.all("Raumlinse")

    alpha.attack(beta["Azure Haven"])
    alpha.answer(Topic.GROUP, two, three)
    alpha.answer(Topic.FACE_UP, *ships)
    beta.defend()
    group_of = {ship: f"group{n}" for n, group in enumerate(scene.game.combat.groups, 1) for ship in group.ships}
    beta.answer(Topic.BLOCK, (five, group_of[one.id]), (six, group_of[one.id]), (seven, group_of[two.id]))

    assert list(alpha.question(Topic.ADVANCE).by_id) == [four.id]
    scene.settle()
    assert beta.all("Raumlinse") == [five, six]
    assert {ship.id for ship in alpha.all("Raumlinse")} == {two.id, three.id, four.id}


def test_untapping_renews_no_use_of_the_turn_and_a_second_copy_has_its_own(scene):
    alpha = scene.seat(play=["Drifting Shipyard"] * 2, ships=["Raumlinse"] * 3, hand=["Stun", "Wake"], ep=2)
    scene.seat()
    first, second = alpha.all("Drifting Shipyard")

    alpha.play("Drifting Shipyard", source=first)
    for card in ("Stun", "Wake"):
        scene.settle()
        alpha.play(card, first)
    scene.settle()

    assert not first.is_tapped
    assert [option.value.source for option in alpha.question(Topic.MAIN).options if "/" in option.id] == [second.id]


def test_the_demonstration_game(scene, monkeypatch):
    def deck(base, planets, resources):
        return Counter(map(id_of, (base, "Foundry World", *planets, *resources, *["Old Colossus"] * 9)))

    hers = deck("Violet Den", ["Silent Ruins", "Ocean Works", "Ore Moon"], ["Raumlinse", "Konterversuch"])
    his = deck(
        "Azure Haven", ["Ore Moon", "Ore Moon"], ["Wing Escort", "Ground Battery", "Bruchlandung", "Abgefangen!"]
    )
    monkeypatch.setattr("engine.core.dice.Chance.shuffle", lambda _chance, _deck, cards: list(cards))
    scene.dice(6, 1, 5)
    scene.begin(new_game(Edition(), catalogue(), [hers, his], "book"))
    tina, sascha = Actor(scene, "alpha"), Actor(scene, "beta")
    for player in (tina, sascha):
        player.answer(Topic.PACE, "thorough")

    tina.answer(Topic.DRAW_PLANET, "yes")
    tina.answer(Topic.REJECT, "reject")
    tina.answer(Topic.DRAW, "draw2")
    assert (tina.player.stones, tina.player.removed, len(tina.player.hand)) == (4, ["silent_ruins"], 6)

    tina.play("Raumlinse")
    sascha.answer(Topic.VETO)
    assert all(planet.is_tapped for planet in scene.game.planets("alpha"))
    assert not tina.question(Topic.MAIN).options
    tina.answer(Topic.MAIN)

    sascha.answer(Topic.DRAW_PLANET, "yes")
    sascha.answer(Topic.REJECT, "keep")
    sascha.answer(Topic.DRAW, "draw2")
    assert list(sascha.question(Topic.MAIN).by_id) == ["play/ground_battery"]
    sascha.answer(Topic.MAIN)

    sascha.play("Bruchlandung")
    tina.answer(Topic.VETO)
    assert (scene.game.phase, sascha.player.scrap) == ("event", ["bruchlandung"])

    tina.play("Konterversuch")
    assert "Alpha rolls a 5 for Konterversuch." in scene.log
    sascha.answer(Topic.VETO)
    assert sascha.holds("Abgefangen!")
    scene.settle()

    assert "Bruchlandung is countered." in scene.log
    assert "Abgefangen!" not in scene.log
    assert tina.has("Raumlinse")


@pytest.mark.parametrize(
    ("pays", "is_countered", "in_hand"), [(True, False, True), (False, False, False), (True, True, False)]
)
def test_the_owner_of_a_crashed_ship_may_pay_as_an_interrupt_to_take_it_back(scene, pays, is_countered, in_hand):
    alpha = scene.seat(ships=["Raumlinse"])
    beta = scene.seat(hand=["Bruchlandung", "Abgefangen!"], ships=["Militia Dart"], ep=4)
    scene.start("event_phase")

    beta.play("Bruchlandung")
    alpha.answer(Topic.MAY_PAY, *["yes"] * pays)
    if is_countered:
        beta.play("Abgefangen!")
    scene.settle()

    assert (alpha.has("Raumlinse"), alpha.holds("Raumlinse")) == (False, in_hand)
    assert beta["Militia Dart"].is_tapped is is_countered
