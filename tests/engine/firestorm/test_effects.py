"""The stack, time points, permanents, attachments and sacrifice."""

import pytest

from engine.core.question import Refusal
from engine.firestorm.topics import Topic


def test_only_interrupts_go_on_an_interrupt_and_the_stack_reopens_after_it(scene):
    alpha = scene.seat("red", hand=["Wreck", "Stun", "Deny"], ep=3)
    beta = scene.seat("red", ships=["Raumlinse"], hand=["Battle Fury"])

    alpha.play("Wreck")
    assert alpha.can("Stun")
    beta.play("Battle Fury")
    assert (alpha.can("Stun"), alpha.can("Deny")) == (False, True)

    scene.until(lambda: len(scene.game.effects) == 1)
    assert alpha.can("Stun")


def test_an_effect_without_one_of_its_targets_does_nothing_at_all(scene):
    alpha = scene.seat(hand=["Refresh", "Raze"], ep=2, tp=1, planets=["Silent Ruins"])
    scene.seat()
    alpha["Foundry World"].is_tapped = True

    alpha.play("Refresh", [alpha["Foundry World"], alpha["Silent Ruins"]])
    alpha.play("Raze", alpha["Silent Ruins"])
    scene.settle()

    assert alpha["Foundry World"].is_tapped


@pytest.mark.parametrize(("is_razed", "boosts"), [(True, 0), (False, 1)])
def test_an_ability_needs_its_source_when_it_takes_effect(scene, is_razed, boosts):
    alpha, beta = scene.seat(play=["Drifting Shipyard"], ships=["Raumlinse"]), scene.seat(hand=["Raze"])

    alpha.play("Drifting Shipyard")
    if is_razed:
        beta.play("Raze", alpha["Drifting Shipyard"])
    scene.settle()

    assert alpha["Raumlinse"].boosts == boosts


def test_a_permanent_never_uses_the_stack(scene):
    alpha, beta = scene.seat(hand=["Militia Dart"], tp=2), scene.seat(hand=["Deny"])

    alpha.play("Militia Dart")

    assert alpha.has("Militia Dart")
    assert not beta.can("Deny")


@pytest.mark.parametrize(("card", "first"), [("Battle Fury", "beta"), ("Stun", "alpha")])
def test_an_interrupt_goes_before_an_instant_and_then_whoever_has_the_turn(scene, card, first):
    alpha, beta = scene.seat(hand=["Wreck"]), scene.seat("red", hand=[card], ships=["Raumlinse"])
    scene.start("event_phase")

    alpha.answer(Topic.PRIORITY, "play/wreck")
    beta.answer(Topic.PRIORITY, f"play/{card.lower().replace(' ', '_')}")

    assert scene.game.effects[0].player == first


@pytest.mark.parametrize(("faces", "first"), [((2, 5), "gamma"), ((3, 3, 6, 1), "beta")])
def test_the_die_decides_between_two_opponents(scene, faces, first):
    scene.seat(ships=["Raumlinse"])
    others = [scene.seat(hand=["Wreck"]), scene.seat(hand=["Wreck"])]
    scene.start("event_phase")
    scene.dice(*faces)

    for other in others:
        other.answer(Topic.PRIORITY, "play/wreck")

    assert [use.player for use in scene.game.effects] == [first]


def test_an_effect_goes_before_a_permanent_and_its_player_chooses_again(scene):
    alpha, beta = scene.seat(hand=["Militia Dart"], tp=1), scene.seat(hand=["Stun"])

    alpha.answer(Topic.MAIN, "play/militia_dart")
    beta.play("Stun", alpha["Foundry World"])
    scene.settle()

    assert (alpha.holds("Militia Dart"), alpha.can("Militia Dart")) == (True, False)


def test_an_announced_attack_that_is_answered_binds_nobody(scene):
    alpha, beta = scene.seat(ships=["Raumlinse", "Militia Dart"]), scene.seat(hand=["Wreck"])

    alpha.answer(Topic.MAIN, "attack")
    beta.play("Wreck", alpha["Raumlinse"])
    scene.settle()

    assert "attack" in alpha.question(Topic.MAIN).by_id
    assert "attacks" not in scene.log


def test_a_time_point_takes_no_instant_and_passes_with_its_last_interrupt(scene):
    alpha = scene.seat(
        hand=["Purge", "Stun", "Salvage Crew", "Salvage Crew"], ships=["Raumlinse", "Militia Dart"], ep=4
    )
    scene.seat()
    dart = alpha["Militia Dart"]

    alpha.play("Purge")
    scene.until(lambda: scene.game.time_points)
    assert not alpha.can("Stun")
    alpha.play("Salvage Crew", dart)
    scene.until(lambda: not scene.game.effects)

    assert (alpha.holds("Militia Dart"), alpha.can("Salvage Crew")) == (True, False)


def test_the_first_effect_to_decide_on_a_destroyed_card_is_the_last(scene):
    alpha = scene.seat(
        hand=["Purge", "Salvage Crew"], ships=["Raumlinse"], scrap=["Raumlinse"], play=["Wreck Field"], ep=3
    )
    scene.seat()

    alpha.play("Purge")
    alpha.play("Salvage Crew")
    alpha.play("Wreck Field", ability=0)
    scene.settle()

    assert (len(alpha["Wreck Field"].underneath), alpha.holds("Raumlinse")) == (1, False)


def test_damage_adds_up_until_the_regeneration(scene):
    alpha, beta = scene.seat("red", hand=["Barrage"] * 3, ep=6), scene.seat(ships=["Raumlinse"])

    alpha.play("Barrage", x=2)
    scene.end_turn()
    assert beta["Raumlinse"].damage == 0

    for _shot in range(2):
        alpha.play("Barrage", x=2)
    scene.settle()
    assert not beta.has("Raumlinse")


def test_a_defence_below_zero_destroys_only_with_damage(scene):
    alpha, beta = scene.seat("red", hand=["Corrode", "Barrage"], ep=2), scene.seat(ships=["Raumlinse"])

    alpha.play("Corrode")
    scene.settle()
    assert beta.values("Raumlinse") == (2, -2)

    alpha.play("Barrage", x=1)
    scene.settle()
    assert not beta.has("Raumlinse")


@pytest.mark.parametrize(("is_tapped", "attack"), [(False, 3), (True, 2)])
def test_a_tapped_phenomenon_has_no_permanent_effect(scene, is_tapped, attack):
    alpha, beta = (
        scene.seat("red", play=["War Drums"], ships=["Raumlinse"], hand=["Stun"]),
        scene.seat(ships=["Raumlinse"]),
    )

    alpha.play("Stun", alpha["War Drums" if is_tapped else "Raumlinse"])
    scene.settle()

    assert (alpha.values("Raumlinse")[0], beta.values("Raumlinse")[0]) == (attack, 2)


def test_a_phenomenon_is_destroyed_with_its_fixed_target(scene):
    alpha, beta = scene.seat(hand=["Gravity Well", "Wreck"], ep=4), scene.seat(ships=["Raumlinse", "Militia Dart"])

    alpha.play("Gravity Well", beta["Raumlinse"])
    alpha.play("Wreck", beta["Raumlinse"])
    scene.settle()

    assert "gravity_well" in alpha.player.scrap


def test_alien_tec_needs_a_free_planet_enters_tapped_is_unique_and_dies_with_the_planet(scene):
    alpha = scene.seat(
        hand=["Living Metal", "Living Metal", "Seed Forge", "Raze"],
        ep=13,
        ships=["Raumlinse"],
        planets=["Silent Ruins", "Buried Vault"],
    )
    scene.seat()

    alpha.play("Living Metal", alpha["Buried Vault"])
    assert (alpha.values("Raumlinse"), alpha.can("Living Metal"), alpha.can("Seed Forge")) == ((2, 3), False, True)
    alpha.play("Seed Forge")
    assert alpha["Seed Forge"].site == alpha["Silent Ruins"].id

    scene.end_turn()
    scene.end_turn()
    assert alpha.values("Raumlinse") == (3, 4)

    alpha.play("Raze", alpha["Buried Vault"])
    scene.settle()
    assert (alpha.has("Living Metal"), alpha.has("Seed Forge")) == (False, True)


def test_a_tapped_planet_takes_no_alien_tec(scene):
    alpha = scene.seat(hand=["Living Metal"], ep=4, planets=["Silent Ruins"])
    scene.seat()
    alpha["Silent Ruins"].is_tapped = True

    assert not alpha.can("Living Metal")


@pytest.mark.parametrize(
    ("ship", "is_tapped", "fits"),
    [
        ("Raumlinse + Deep Antenna", False, True),
        ("Raumlinse + Deep Antenna + Deep Antenna", False, False),
        ("Raumlinse", True, False),
    ],
)
def test_an_attachment_goes_on_an_untapped_ship_with_room(scene, ship, is_tapped, fits):
    alpha = scene.seat(hand=["Twin Lasers"], ships=[ship])
    scene.seat()
    alpha["Raumlinse"].is_tapped, alpha["Raumlinse"].boosts = is_tapped, 2

    assert alpha.can("Twin Lasers") is fits


def test_an_attachment_is_hidden_and_counts_once_it_is_shown(scene):
    alpha = scene.seat(hand=["Twin Lasers"], ships=["Raumlinse"])
    scene.seat()

    alpha.play("Twin Lasers")
    assert "twin_lasers" not in scene.game.view("beta").model_dump_json(exclude={"catalogue"})
    assert (alpha.values("Raumlinse"), "Twin Lasers" in scene.log) == ((2, 3), False)

    alpha.answer(Topic.MAIN, "attachments")
    alpha.answer(Topic.ATTACHMENTS, ("show", alpha["Twin Lasers"]))
    assert alpha.values("Raumlinse") == (4, 3)


@pytest.mark.parametrize(("damage", "is_shown", "survives"), [(3, False, True), (5, True, True), (6, True, False)])
def test_a_hidden_attachment_is_shown_only_if_it_saves_its_ship_or_is_destroyed(scene, damage, is_shown, survives):
    alpha, beta = scene.seat("red", hand=["Barrage"], ep=6), scene.seat(ships=["Raumlinse + Battle Refit"])

    alpha.play("Barrage", x=damage)
    scene.settle()

    assert ("Battle Refit" in scene.log, beta.has("Raumlinse"), beta.has("Battle Refit")) == (
        is_shown,
        survives,
        survives,
    )


def test_a_planet_that_is_tapped_for_an_ability_pays_nothing(scene):
    alpha = scene.seat(hand=["Shield Dome"])
    scene.seat()

    assert not alpha.can("Shield Dome")


@pytest.mark.parametrize(("loses_victim", "survives"), [(False, False), (True, True)])
def test_a_victim_is_tapped_at_once_and_removed_with_the_effect(scene, loses_victim, survives):
    alpha = scene.seat("violet", hand=["Scuttle Charge"], ships=["Raumlinse + Twin Lasers"])
    beta = scene.seat(ships=["Far Seer"], hand=["Wreck"])

    alpha.play("Scuttle Charge")
    assert alpha["Raumlinse"].is_tapped
    if loses_victim:
        beta.play("Wreck", alpha["Raumlinse"])
    scene.settle()

    assert (beta.has("Far Seer"), alpha.player.removed) == (survives, [] if loses_victim else ["raumlinse"])
    assert "twin_lasers" in alpha.player.scrap


def test_an_attachment_is_sacrificed_from_a_tapped_ship_too(scene):
    alpha = scene.seat(hand=["Offering"], ships=["Raumlinse + Twin Lasers"])
    scene.seat()
    alpha["Raumlinse"].is_tapped = True

    alpha.play("Offering")
    scene.settle()

    assert (alpha.player.removed, alpha.player.hand) == (["twin_lasers"], ["old_colossus"])


@pytest.mark.parametrize(("attacks", "all_fight"), [("Raumlinse", True), ("Militia Dart", False)])
def test_a_ship_in_combat_cannot_be_sacrificed(scene, attacks, all_fight):
    alpha, beta = scene.seat(ships=["Raumlinse", "Militia Dart"], hand=["Last Gift"]), scene.seat()
    alpha.attack(beta["Azure Haven"], alpha["Militia Dart"], alpha[attacks])

    assert alpha.can("Last Gift") is not all_fight


def test_a_docked_ship_cannot_be_untapped_and_is_destroyed_with_its_dock(scene):
    alpha = scene.seat(play=["Drifting Shipyard"], ships=["Raumlinse"], hand=["Wake", "Raze"], ep=2)
    scene.seat()

    alpha.play("Drifting Shipyard")
    scene.settle()
    alpha.play("Wake", alpha["Raumlinse"])
    scene.settle()
    assert alpha["Raumlinse"].is_tapped

    alpha.play("Raze", alpha["Drifting Shipyard"])
    scene.settle()
    assert "raumlinse" in alpha.player.scrap


def test_a_card_underneath_is_hidden_and_destroyed_with_its_holder(scene):
    alpha = scene.seat(play=["Smuggler Cache"], hand=["Raumlinse", "Raze"])
    scene.seat()

    alpha.play("Smuggler Cache")
    alpha.answer(Topic.FROM_HAND, "raumlinse")
    assert (alpha.player.tp, scene.game.effects) == (1, [])
    assert "raumlinse" not in scene.game.view("beta").model_dump_json(exclude={"catalogue"})

    alpha.play("Raze", alpha["Smuggler Cache"])
    scene.settle()
    assert "raumlinse" in alpha.player.scrap


@pytest.mark.parametrize(
    ("card", "zone", "attachment_in"),
    [("Exile", "removed", "removed"), ("Bury", "resources", "scrap"), ("Lose", "resources", "scrap")],
)
def test_a_moved_ship_takes_its_attachments_only_out_of_the_game(scene, card, zone, attachment_in):
    alpha, beta = scene.seat(hand=[card]), scene.seat(ships=["Raumlinse + Twin Lasers"])

    alpha.play(card, beta["Raumlinse"])
    scene.settle()

    assert "raumlinse" in getattr(beta.player, zone)
    assert "twin_lasers" in getattr(beta.player, attachment_in)
    assert card != "Bury" or beta.player.resources[0] == "raumlinse"


def test_a_ship_comes_back_from_the_scrap_heap_as_a_new_one(scene):
    alpha = scene.seat(hand=["Revive"], scrap=["Raumlinse"])
    scene.seat()

    alpha.play("Revive")
    scene.settle()

    assert alpha.has("Raumlinse")
    assert "attack" not in alpha.question(Topic.MAIN).by_id


def test_a_removed_ship_returns_as_it_was_when_the_source_leaves(scene):
    alpha, beta = scene.seat(play=["Prison"], hand=["Raze"]), scene.seat(ships=["Raumlinse + Twin Lasers"])
    beta["Raumlinse"].boosts = 1

    alpha.play("Prison")
    scene.end_turn()
    assert not beta.has("Raumlinse")

    alpha.play("Raze", alpha["Prison"])
    scene.settle()
    assert (beta["Raumlinse"].boosts, beta["Twin Lasers"].host) == (1, beta["Raumlinse"].id)


def test_looking_at_attachments_shows_them_to_the_looker_alone(scene):
    alpha, beta, _gamma = scene.seat(hand=["Peek"]), scene.seat(ships=["Raumlinse + Twin Lasers"]), scene.seat()

    alpha.play("Peek")
    scene.settle()

    assert [scene.game.view(seat).pieces[beta["Twin Lasers"].id].card for seat in ("alpha", "gamma")] == [
        "twin_lasers",
        "hidden",
    ]


@pytest.mark.parametrize(("victim", "stones"), [("Martyr", 1), ("Raumlinse", 0)])
def test_a_card_is_triggered_by_its_own_destruction(scene, victim, stones):
    alpha, beta = scene.seat(hand=["Wreck"]), scene.seat(ships=["Martyr", "Raumlinse"])

    alpha.play("Wreck", beta[victim])
    scene.settle()

    assert beta.player.stones == stones


@pytest.mark.parametrize(("zone", "defence"), [("scrap", 4), ("play", 3)])
def test_a_permanent_effect_may_work_from_the_scrap_heap_alone(scene, zone, defence):
    alpha = scene.seat(ships=["Raumlinse"], **{zone: ["Memorial"]})
    scene.seat()

    assert alpha.values("Raumlinse") == (2, defence)


def test_no_card_is_a_target_twice(scene):
    alpha = scene.seat(hand=["Refresh"], tp=2)
    scene.seat()
    alpha.answer(Topic.MAIN, "play/refresh")

    with pytest.raises(Refusal):
        alpha.answer(Topic.TARGETS, {alpha["Foundry World"].id: 2})
