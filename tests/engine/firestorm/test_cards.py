"""The starter cards that no scene of a rule has shown."""

import pytest

from engine.firestorm.pieces import Phase
from engine.firestorm.topics import Topic
from tests.engine.firestorm.scene import BASES


@pytest.mark.parametrize("colour", BASES)
def test_each_base_gives_either_resource(scene, colour):
    alpha = scene.seat(colour, hand=["Twin Lasers", "Evasive Roll"], ships=["Raumlinse"])
    scene.seat()

    assert alpha.can("Evasive Roll")
    alpha.play("Twin Lasers")
    assert not alpha.can("Evasive Roll")


@pytest.mark.parametrize(("planet", "card"), [("Ocean Works", "Militia Dart"), ("Salt Desert", "Wreck Field")])
def test_a_planet_pays_in_its_own_resource(scene, planet, card):
    alpha = scene.seat(planets=[planet], hand=["Militia Dart", "Wreck Field"])
    scene.seat()

    assert [option.value.card for option in alpha.question(Topic.MAIN).options] == [card.lower().replace(" ", "_")]
    alpha.play(card)
    assert alpha[planet].is_tapped


@pytest.mark.parametrize(
    ("ship", "attachment", "values"),
    [
        ("Raumlinse", "Shifting Hull", (4, 5)),
        ("Far Seer", "Shifting Hull", (5, 5)),
        ("Far Seer", "Siege Cannon", (9, 5)),
        ("Raumlinse", "Siege Cannon", (2, 3)),
    ],
)
def test_an_attachment_for_one_class_does_nothing_on_the_other(scene, ship, attachment, values):
    alpha = scene.seat(ships=[f"{ship} + {attachment}"])
    scene.seat()

    alpha.answer(Topic.MAIN, "attachments")
    alpha.answer(Topic.ATTACHMENTS, ("show", alpha[attachment]))

    assert alpha.values(ship) == values


@pytest.mark.parametrize(
    ("ship", "card", "face", "values"),
    [
        ("Tinker Sloop", "Tinker Sloop", None, (4, 2)),
        ("Raumlinse + Wild Reactor", "Wild Reactor", 3, (5, 3)),
        ("Raumlinse + Wild Reactor", "Wild Reactor", 2, (3, 3)),
    ],
)
def test_a_ship_strengthens_itself_once_before_the_shots(scene, ship, card, face, values):
    alpha, beta = scene.seat(ships=[ship], ep=2, hand=["Old Colossus"]), scene.seat()
    scene.dice(*[face] * bool(face))

    assert not alpha.can(card)
    alpha.attack(beta["Azure Haven"])
    alpha.play(card)
    scene.until(lambda: scene.asked == [("alpha", Topic.PRIORITY)] and not scene.game.effects)

    assert (alpha.values(ship.partition(" +")[0]), alpha.can(card)) == (values, False)


def test_false_orders_sends_a_small_ship_home_and_no_large_one(scene):
    alpha, beta = scene.seat(hand=["False Orders"], ep=2), scene.seat(ships=["Far Seer", "Raumlinse"])
    scene.start("event_phase")

    alpha.play("False Orders")
    scene.settle()

    assert (beta.player.hand, beta.has("Far Seer")) == (["raumlinse"], True)


@pytest.mark.parametrize(("card", "back_after"), [("Time Slip", 1), ("Stasis Lens", 2)])
def test_a_ship_is_gone_for_the_stated_time(scene, card, back_after):
    alpha = scene.seat(hand=["Time Slip"], planets=["Silent Ruins + Stasis Lens"], ep=3)
    beta = scene.seat(ships=["Raumlinse"])

    alpha.play(card)
    scene.settle()
    for _turn in range(back_after):
        assert not beta.has("Raumlinse")
        scene.end_turn()

    assert beta.has("Raumlinse")


@pytest.mark.parametrize(
    ("colour", "card", "face", "counters"),
    [
        ("blue", "Crossed Signals", None, True),
        ("yellow", "Sealed Verdict", None, True),
        ("violet", "Loaded Dice", 3, True),
        ("violet", "Loaded Dice", 1, False),
        ("blue", "Static Cloud", 5, True),
        ("blue", "Static Cloud", 4, False),
    ],
)
def test_each_counter(scene, colour, card, face, counters):
    alpha = scene.seat(hand=["Wreck"])
    beta = scene.seat(colour, ships=["Raumlinse"], ep=3, hand=["Militia Dart", card], play=["Static Cloud"])
    scene.dice(*[face] * bool(face))

    alpha.play("Wreck")
    beta.play(card)
    scene.settle()

    assert (beta.has("Raumlinse"), beta.player.stones) == (counters, face == 1)
    assert (beta.holds("Militia Dart"), beta.holds("Old Colossus")) == (
        card != "Crossed Signals",
        card == "Crossed Signals",
    )


def test_a_discard_as_a_condition_needs_another_card(scene):
    alpha, beta = scene.seat(hand=["Wreck"]), scene.seat(ships=["Raumlinse"], ep=2, hand=["Crossed Signals"])

    alpha.play("Wreck")

    assert not beta.can("Crossed Signals")


@pytest.mark.parametrize(("colour", "spy"), [("blue", "Double Agent"), ("yellow", "Informer Ring")])
def test_a_spy_lets_other_colours_be_played(scene, colour, spy):
    alpha = scene.seat(colour, hand=[spy, "Banner Raider"], tp=2, ep=2)
    scene.seat()

    assert not alpha.can("Banner Raider")
    alpha.play(spy)
    assert alpha.can("Banner Raider")


def test_the_double_agent_shows_a_hand_to_its_owner_alone(scene):
    alpha = scene.seat(play=["Double Agent"], ep=2)
    scene.seat(hand=["Raumlinse"])

    alpha.play("Double Agent")
    scene.settle()

    assert [entry.audience for entry in scene.entries if "raumlinse" in entry.cards] == ["alpha"]


@pytest.mark.parametrize(
    ("ship", "has_ring", "is_hidden"),
    [("Banner Raider", False, False), ("Raumlinse", True, False), ("Raumlinse", False, True)],
)
def test_some_ships_have_to_attack_face_up(scene, ship, has_ring, is_hidden):
    alpha, beta = scene.seat("yellow", hand=["Informer Ring"], ep=2, ships=["Raumlinse"]), scene.seat(ships=[ship])
    if has_ring:
        alpha.play("Informer Ring")

    beta.attack(alpha["Amber Court"])
    alpha.question(Topic.DEFENDERS)

    assert beta.has(ship) is not is_hidden


@pytest.mark.parametrize(
    ("card", "damage", "survives"),
    [
        ("Layered Screens", 6, True),
        ("Layered Screens", 7, False),
        ("Emergency Screens", 6, True),
        ("Emergency Screens", 8, False),
    ],
)
def test_screens_prevent_so_much_damage(scene, card, damage, survives):
    alpha = scene.seat("red", hand=["Barrage"], ep=8)
    beta = scene.seat(ships=["Raumlinse + Layered Screens"], hand=["Emergency Screens"], ep=2)

    alpha.play("Barrage", x=damage)
    beta.play(card)
    scene.settle()

    assert beta.has("Raumlinse") is survives


def test_red_tape_keeps_a_ship_tapped_for_one_turn(scene):
    alpha, beta = scene.seat("yellow", hand=["Red Tape"], ep=2), scene.seat(ships=["Raumlinse"])

    alpha.play("Red Tape")
    scene.end_turn()
    assert beta["Raumlinse"].is_tapped

    scene.end_turn()
    scene.end_turn()
    assert not beta["Raumlinse"].is_tapped


def test_the_frost_engine_taps_its_target_for_good_once_it_runs(scene):
    alpha = scene.seat(hand=["Frost Engine"], ep=4, planets=["Silent Ruins"])
    beta = scene.seat(ships=["Far Seer"], hand=["Wake"])

    alpha.play("Frost Engine")
    scene.end_turn()
    assert not beta["Far Seer"].is_tapped

    scene.end_turn()
    scene.end_turn()
    beta.play("Wake", beta["Far Seer"])
    scene.settle()
    assert beta["Far Seer"].is_tapped


def test_a_gravity_well_keeps_a_ship_from_attacking_and_defending(scene):
    alpha, beta = scene.seat(hand=["Gravity Well"], ep=3, ships=["Old Colossus"]), scene.seat(ships=["Raumlinse"], tp=1)

    alpha.play("Gravity Well")
    alpha.attack(beta["Foundry World"])

    assert "attack" not in beta.question(Topic.MAIN).by_id
    assert alpha.points == 2


def test_a_search_offers_what_fits_and_shows_what_is_taken(scene):
    alpha = scene.seat("red", hand=["Land Grab", "Supply Run"], ep=4, deck=["Wreck", "Raumlinse"])
    scene.seat()

    alpha.play("Land Grab")
    alpha.answer(Topic.SEARCH, "ocean_works")
    alpha.play("Supply Run")
    assert list(alpha.question(Topic.SEARCH).by_id) == ["raumlinse"]
    alpha.answer(Topic.SEARCH, "raumlinse")

    assert (alpha.has("Ocean Works"), alpha.player.hand, "Alpha finds Raumlinse." in scene.log) == (
        True,
        ["raumlinse"],
        True,
    )


@pytest.mark.parametrize(
    ("card", "at", "hand"),
    [("Patchwork Junk", "main_phase", "patchwork_junk"), ("Supply Run", "event_phase", "old_colossus")],
)
def test_a_card_works_from_the_scrap_heap(scene, card, at, hand):
    alpha = scene.seat(scrap=[card], ep=2)
    scene.seat()
    scene.start(at)

    alpha.play(card)

    assert (alpha.player.hand, alpha.player.scrap) == ([hand], [])


@pytest.mark.parametrize(("face", "tapped"), [(2, 2), (4, 0)])
def test_a_die_that_asks_for_too_many_targets_wastes_the_card(scene, face, tapped):
    alpha, _beta = scene.seat("violet", hand=["Scatter Shot"], ep=2), scene.seat(tp=2)
    scene.dice(face)

    alpha.play("Scatter Shot")
    scene.settle()

    assert (sum(planet.is_tapped for planet in scene.game.planets("beta")), alpha.player.scrap) == (
        tapped,
        ["scatter_shot"],
    )


def test_a_solar_flare_untaps_as_many_planets_as_the_die_shows(scene):
    alpha = scene.seat(hand=["Solar Flare"], ep=2)
    scene.seat()
    scene.dice(1)

    alpha.play("Solar Flare", alpha["Ore Moon"])
    scene.settle()

    assert [planet.is_tapped for planet in alpha.all("Ore Moon")] == [False, True]


def test_the_black_market_has_two_effects(scene):
    alpha = scene.seat("violet", play=["Black Market"], ep=1, tp=1)
    scene.seat()

    alpha.play("Black Market", alpha["Foundry World"], ability=1)
    scene.settle()
    alpha.play("Black Market", ability=0)

    assert (alpha.player.removed, len(alpha.player.hand), alpha.player.stones, alpha.player.tp) == (
        ["foundry_world"],
        2,
        1,
        1,
    )


def test_an_escape_pod_taps_its_ship_and_takes_it_out_of_the_fight(scene):
    alpha, beta = scene.seat(ships=["Old Colossus"]), scene.seat(ships=["Raumlinse + Escape Pod"])

    alpha.attack(beta["Azure Haven"])
    beta.defend()
    beta.play("Escape Pod")
    scene.settle()

    assert (beta["Raumlinse"].is_tapped, alpha.points) == (True, 0)


@pytest.mark.parametrize(
    ("card", "ship", "survives"),
    [("Minefield", "Picket Boat", False), ("Minefield", "Raumlinse", True), ("Sensor Ghosts", "Old Colossus", True)],
)
def test_a_card_against_a_face_down_ship_turns_it_up(scene, card, ship, survives):
    alpha, beta = (
        scene.seat(ships=[ship]),
        scene.seat(planets=["Foundry World + Minefield"], hand=["Sensor Ghosts"], ep=2),
    )

    alpha.attack(beta["Azure Haven"])
    beta.play(card)
    scene.settle()

    assert (alpha.has(ship), alpha.points) == (survives, 0)


def test_a_ground_battery_strengthens_its_planets_fire(scene):
    alpha, beta = scene.seat(ships=["Fleet Tender"]), scene.seat(planets=["Ore Moon + Ground Battery"])

    alpha.attack(beta["Ore Moon"])
    scene.settle()

    assert (alpha.has("Fleet Tender"), alpha.points) == (False, 2)


@pytest.mark.parametrize("dock", ["Orbital Dock", "Drifting Shipyard"])
def test_a_docked_ship_comes_back_stronger_even_from_a_tapped_dock(scene, dock):
    alpha = scene.seat(planets=["Foundry World + Orbital Dock"], play=["Drifting Shipyard"], ships=["Raumlinse"], ep=1)
    scene.seat()

    alpha.play(dock)
    scene.end_turn()
    assert alpha["Raumlinse"].is_tapped
    scene.until(lambda: scene.game.turn == 3)
    scene.settle()

    assert (alpha["Raumlinse"].is_tapped, alpha.values("Raumlinse")) == (False, (3, 4))


@pytest.mark.parametrize("pays", [True, False])
def test_a_hull_breach_is_bought_off(scene, pays):
    alpha, beta = scene.seat(ships=["Raumlinse"], tp=2), scene.seat(hand=["Hull Breach"], ep=2)
    scene.start("event_phase")

    beta.play("Hull Breach")
    alpha.answer(Topic.MAY_PAY, *["yes"] * pays)
    scene.settle()

    assert alpha.has("Raumlinse") is pays


def test_an_ion_squall_taps_x_ships(scene):
    alpha, beta = scene.seat(hand=["Ion Squall"], ep=5), scene.seat(ships=["Raumlinse"] * 3)

    alpha.play("Ion Squall", x=2)
    scene.settle()

    assert [ship.is_tapped for ship in beta.all("Raumlinse")] == [True, True, False]
    assert sum(planet.is_tapped for planet in scene.game.planets("alpha")) == 3


def test_a_demolition_team_has_the_active_player_discard_and_then_draw(scene):
    alpha, beta = scene.seat(play=["Wreck Field"], hand=["Raumlinse"]), scene.seat(hand=["Demolition Team"], ep=2)

    beta.play("Demolition Team")
    scene.settle()

    assert (alpha.player.scrap, alpha.player.hand) == (["wreck_field", "raumlinse"], ["old_colossus"])


def test_a_power_cut_takes_a_ships_keywords_and_attack_for_the_turn(scene):
    alpha, beta = scene.seat(hand=["Power Cut"], ep=2, ships=["Raumlinse"]), scene.seat(ships=["Far Seer"])

    alpha.play("Power Cut")
    scene.settle()
    alpha.attack(beta["Azure Haven"])
    beta.defend()
    assert ("beta", Topic.SCAN) not in scene.asked
    assert beta.values("Far Seer") == (2, 5)

    scene.end_turn()
    assert beta.values("Far Seer") == (5, 5)


def test_a_meteor_swarm_needs_two_of_its_owners_turns_to_charge(scene):
    alpha, beta = scene.seat(play=["Meteor Swarm"]), scene.seat(ships=["Picket Boat"])
    scene.start("event_phase")

    alpha.play("Meteor Swarm")
    scene.settle()

    assert (scene.game.turn, beta.has("Picket Boat"), alpha["Meteor Swarm"].charges) == (3, False, 0)


def test_a_static_cloud_is_sacrificed_to_end_a_combat(scene):
    alpha, beta = scene.seat(ships=["Old Colossus"]), scene.seat(play=["Static Cloud"])

    alpha.attack(beta["Azure Haven"])
    beta.play("Static Cloud", phase=Phase.K1)
    scene.settle()

    assert (alpha.points, beta.player.removed) == (0, ["static_cloud"])


@pytest.mark.parametrize(("large_ships", "ep"), [(2, 1), (1, 0)])
def test_a_lucky_comet_gives_a_point_against_a_large_fleet_and_a_stone_when_attacked(scene, large_ships, ep):
    alpha, beta = scene.seat(ships=["Far Seer"] * large_ships), scene.seat(play=["Lucky Comet"], hand=["Old Colossus"])
    scene.start("event_phase")
    assert beta.player.ep == ep

    alpha.attack(beta["Azure Haven"])
    assert beta.player.stones == 1


def test_a_seed_forge_strengthens_new_ships_of_its_owner_and_salvages_old_ones(scene):
    alpha = scene.seat(planets=["Silent Ruins + Seed Forge"], hand=["Militia Dart"], scrap=["Raumlinse"], tp=2, ep=2)
    beta = scene.seat(hand=["Militia Dart"], tp=2)

    for player in (alpha, beta):
        player.play("Militia Dart")
    alpha.play("Seed Forge")
    scene.settle()

    assert (alpha["Militia Dart"].boosts, beta["Militia Dart"].boosts, alpha.holds("Raumlinse")) == (1, 0, True)


def test_a_wreck_field_gives_back_what_it_has_collected(scene):
    alpha = scene.seat(play=["Wreck Field"], ships=["Raumlinse"], hand=["Purge"], ep=2)
    scene.seat()

    alpha.play("Purge")
    alpha.play("Wreck Field", ability=0)
    alpha.play("Wreck Field", ability=1)
    scene.settle()

    assert (scene.game.turn, alpha.holds("Raumlinse")) == (3, True)


def test_battle_fury_lasts_through_the_regeneration_of_a_combat(scene):
    alpha, beta = scene.seat("red", hand=["Battle Fury"], ships=["Raumlinse"]), scene.seat(tp=1)

    alpha.play("Battle Fury")
    alpha.attack(beta["Foundry World"])
    scene.settle()

    assert alpha.points == 2
