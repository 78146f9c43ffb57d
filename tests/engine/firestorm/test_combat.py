"""Each step of a combat, and each keyword."""

import pytest

from engine.core.question import Refusal
from engine.firestorm.pieces import Phase
from engine.firestorm.topics import Topic
from tests.engine.firestorm.scene import Scene


def face_down(scene):
    return [piece for piece in scene.game.pieces.values() if piece.is_face_down]


def duel(scene, attackers, defenders, **defence):
    """All fly as one group, and all block it."""
    alpha, beta = scene.seat(ships=attackers), scene.seat(ships=defenders, **defence)
    ships = scene.game.ships("alpha")
    alpha.attack(beta["Azure Haven"])
    if len(ships) > 1:
        alpha.answer(Topic.GROUP, *ships)
    beta.defend()
    scene.until(lambda: not face_down(scene))
    return alpha, beta


@pytest.mark.parametrize(("planet", "ships", "points"), [
    ("Foundry World", ["Fleet Tender"], 2), ("Salt Desert", ["Fleet Tender"], 0), ("Azure Haven", ["Old Colossus"], 3),
])  # fmt: skip
def test_a_planet_falls_to_more_than_its_defence_and_advancing_taps(scene, planet, ships, points):
    alpha, beta = scene.seat(ships=ships), scene.seat(tp=1, planets=["Salt Desert"])

    alpha.attack(beta[planet])
    alpha.answer(Topic.ADVANCE, *alpha.question(Topic.ADVANCE).by_id)
    scene.settle()

    assert (alpha.points, beta.has(planet), alpha[ships[0]].is_tapped) == (points, not points, True)
    assert beta.player.colour == "blue"


@pytest.mark.parametrize(("is_tapped", "survives"), [(False, False), (True, True)])
def test_a_planet_shoots_back_unless_it_is_tapped(scene, is_tapped, survives):
    alpha, beta = scene.seat(ships=["Militia Dart"]), scene.seat(tp=1)
    beta["Foundry World"].is_tapped = is_tapped

    alpha.attack(beta["Foundry World"])
    alpha.answer(Topic.ADVANCE, alpha.question(Topic.ADVANCE).options[0].id)
    scene.settle()

    assert alpha.has("Militia Dart") is survives


def test_ships_hit_at_the_same_time_and_nobody_is_tapped_by_it(scene):
    alpha, beta = duel(scene, ["Militia Dart", "Raumlinse"], ["Militia Dart"])
    beta.answer(Topic.DEAL, {alpha["Militia Dart"].id: 2})
    scene.settle()

    assert (alpha.has("Militia Dart"), beta.has("Militia Dart"), alpha["Raumlinse"].is_tapped) == (False, False, False)


def test_nobody_has_to_deal_damage_or_can_deal_more_than_they_have(scene):
    alpha, beta = duel(scene, ["Old Colossus"], ["Militia Dart"])

    with pytest.raises(Refusal):
        alpha.answer(Topic.DEAL, {beta["Militia Dart"].id: 8})
    alpha.answer(Topic.DEAL)
    scene.settle()

    assert beta.has("Militia Dart")


@pytest.mark.parametrize(("phase", "points"), [(Phase.K1, 0), (Phase.K3, 2)])
def test_an_undated_bonus_from_the_first_effect_phase_is_gone_before_the_fight(scene, phase, points):
    alpha, beta = scene.seat(ships=["Wing Escort"], hand=["Evasive Roll"]), scene.seat(tp=1)

    alpha.attack(beta["Foundry World"])
    if phase is Phase.K1:
        alpha.play("Evasive Roll", phase=phase)
    alpha.answer(Topic.ADVANCE, alpha.question(Topic.ADVANCE).options[0].id)
    if phase is Phase.K3:
        alpha.play("Evasive Roll", phase=phase)
    scene.settle()

    assert alpha.points == points


def test_an_attacker_that_is_tapped_early_drops_out_and_the_combat_ends_without_it(scene):
    alpha, beta = scene.seat(ships=["Raumlinse"]), scene.seat(hand=["Stun"], ships=["Militia Dart"])

    alpha.attack(beta["Azure Haven"])
    beta.play("Stun", alpha["Raumlinse"], phase=Phase.K1)
    scene.settle()

    assert "The combat is over." in scene.log
    assert "defends" not in scene.log


def test_a_defender_that_is_tapped_before_it_blocks_drops_out(scene):
    alpha, beta = scene.seat(ships=["Old Colossus"], hand=["Stun"]), scene.seat(ships=["Militia Dart"])

    alpha.attack(beta["Azure Haven"])
    beta.defend()
    alpha.play("Stun", beta["Militia Dart"], phase=Phase.K2)
    scene.settle()

    assert alpha.points == 3


def test_a_ship_that_is_tapped_in_the_third_phase_neither_advances_nor_fires(scene):
    alpha, beta = scene.seat(ships=["Old Colossus"]), scene.seat(hand=["Stun"])

    alpha.attack(beta["Azure Haven"])
    scene.until(lambda: scene.game.phase is Phase.K3)
    beta.play("Stun", alpha["Old Colossus"])
    scene.settle()

    assert "damage" not in scene.log


def test_a_blocked_ship_stays_blocked_when_its_blocker_is_gone(scene):
    alpha, beta = scene.seat(ships=["Old Colossus"], hand=["Wreck"]), scene.seat(ships=["Militia Dart"])

    alpha.attack(beta["Azure Haven"])
    beta.defend()
    alpha.play("Wreck", beta["Militia Dart"], phase=Phase.K3)
    scene.settle()

    assert (alpha.points, beta.has("Militia Dart")) == (0, False)


def test_a_planet_that_an_effect_destroys_ends_the_combat_without_points(scene):
    alpha, beta = scene.seat(ships=["Old Colossus"], hand=["Raze"]), scene.seat(tp=1)

    alpha.attack(beta["Foundry World"])
    alpha.play("Raze", beta["Foundry World"], phase=Phase.K2)
    scene.settle()

    assert (alpha.points, alpha["Old Colossus"].is_tapped, scene.game.combat) == (0, False, None)


def test_a_face_down_ship_is_no_target_for_a_card_that_does_not_say_so(scene):
    alpha, beta = scene.seat(ships=["Raumlinse"]), scene.seat(hand=["Wreck", "Sensor Ghosts"], ep=2)

    alpha.attack(beta["Azure Haven"])

    assert (beta.can("Wreck", phase=Phase.K2), beta.can("Sensor Ghosts")) == (False, True)


def test_a_face_down_ship_cannot_be_followed_by_its_number_its_place_or_what_it_carries():
    def laid_out(seed, shifted):
        scene = Scene()
        scene.game.chance.seed = seed
        alpha, beta = scene.seat(ships=["Old Colossus + Twin Lasers", "Militia Dart"]), scene.seat(ships=["Raumlinse"])
        alpha.attack(beta["Azure Haven"])
        alpha.answer(Topic.SWAP, *[(alpha["Twin Lasers"], alpha["Militia Dart"])] * shifted)
        beta.question(Topic.DEFENDERS)
        first = scene.game.face_down["alpha"][scene.game.combat.attackers[0]][0].card
        return first, scene.game.view("beta").save(), scene.log

    firsts, views, logs = zip(*(laid_out(str(seed), seed % 2) for seed in range(8)), strict=True)

    assert set(firsts) == {"old_colossus", "militia_dart"}
    assert len(set(views)) == len(set(logs)) == 1


def test_attachments_change_ships_in_the_combat_hand_and_are_hidden_again_afterwards(scene):
    alpha, beta = scene.seat(ships=["Old Colossus + Twin Lasers", "Raumlinse"]), scene.seat(tp=1)
    lasers, lens = alpha["Twin Lasers"].id, alpha["Raumlinse"]

    alpha.attack(beta["Foundry World"])
    alpha.answer(Topic.SWAP, (lasers, lens))
    alpha.answer(Topic.ADVANCE, lens)
    scene.settle()

    assert (alpha.points, alpha.values("Raumlinse")) == (2, (2, 3))
    assert alpha["Twin Lasers"].id != lasers


@pytest.mark.parametrize(("advances", "is_shown"), [(True, True), (False, False)])
def test_a_planet_shows_its_attachments_only_if_ships_advance(scene, advances, is_shown):
    alpha, beta = scene.seat(ships=["Fleet Tender"]), scene.seat(planets=["Ore Moon + Shield Dome"])

    alpha.attack(beta["Ore Moon"])
    alpha.answer(Topic.ADVANCE, *list(alpha.question(Topic.ADVANCE).by_id)[:advances])
    scene.settle()

    assert ("Shield Dome" in scene.log, alpha.points) == (is_shown, 0)


def test_cargo_adds_its_attack_and_is_not_tapped(scene):
    alpha, beta = scene.seat(ships=["Fleet Tender", "Militia Dart", "Picket Boat"]), scene.seat(planets=["Ocean Works"])
    tender, dart, picket = scene.game.ships("alpha")

    alpha.attack(beta["Ocean Works"])
    with pytest.raises(Refusal):
        alpha.answer(Topic.CARGO, (dart, tender), (picket, tender))
    alpha.answer(Topic.CARGO, (dart, tender))
    alpha.answer(Topic.ADVANCE, tender)
    scene.settle()

    assert (alpha.points, tender.is_tapped, dart.is_tapped, dart.host) == (2, True, False, None)


def test_cargo_has_no_attachment_and_is_destroyed_with_its_carrier(scene):
    alpha, beta = (
        scene.seat(ships=["Conquest Carrier", "Militia Dart + Twin Lasers"]),
        scene.seat(ships=["Old Colossus"]),
    )
    carrier, dart = scene.game.ships("alpha")

    alpha.attack(beta["Azure Haven"])
    alpha.answer(Topic.SWAP, (alpha["Twin Lasers"], "scrap"))
    alpha.answer(Topic.CARGO, (dart, carrier))
    beta.defend()
    scene.settle()

    assert sorted(alpha.player.scrap) == ["conquest_carrier", "militia_dart", "twin_lasers"]
    assert not beta.has("Old Colossus")


def test_a_ship_with_an_attachment_cannot_be_loaded(scene):
    alpha, beta = scene.seat(ships=["Conquest Carrier", "Militia Dart + Twin Lasers"]), scene.seat()

    alpha.attack(beta["Azure Haven"])

    assert not alpha.question(Topic.CARGO).options


@pytest.mark.parametrize(
    ("scanner", "sees_attachment"), [("Picket Boat", False), ("Far Seer", True), ("Raumlinse + Deep Antenna", True)]
)
def test_a_scanner_turns_up_one_ship_and_one_of_class_2_shows_its_attachments(scene, scanner, sees_attachment):
    alpha, beta = scene.seat(ships=["Raumlinse + Twin Lasers"] * 2), scene.seat(ships=[scanner])

    alpha.attack(beta["Azure Haven"])
    beta.defend()
    first, second = beta.question(Topic.SCAN).by_id
    with pytest.raises(Refusal):
        beta.answer(Topic.SCAN, first, second)
    beta.answer(Topic.SCAN, first)

    assert len(face_down(scene)) == 1
    assert (scene.game.view("beta").pieces[alpha["Twin Lasers"].id].card == "twin_lasers") is sees_attachment
    scene.until(lambda: ("beta", Topic.SCAN) in scene.asked or ("alpha", Topic.ADVANCE) in scene.asked)
    assert scene.asked == [("alpha", Topic.ADVANCE)]


def test_an_attackers_class_2_scanner_looks_at_a_defenders_attachments(scene):
    alpha, beta = duel(scene, ["Far Seer"], ["Raumlinse + Twin Lasers"])

    alpha.answer(Topic.SCAN, (alpha["Far Seer"], beta["Raumlinse"]))

    assert beta["Twin Lasers"].seen_by == ("alpha",)


@pytest.mark.parametrize("ship", ["Mirage Skiff", "Phantom Cutter"])
@pytest.mark.parametrize(("face", "escapes"), [(3, True), (2, False)])
def test_a_decoy_takes_its_ship_out_of_the_combat_without_a_shot(scene, ship, face, escapes):
    alpha, beta = duel(scene, [ship], ["Banner Raider"])
    scene.dice(face)

    alpha.answer(Topic.SPECIALS, (alpha[ship], "decoy", alpha[ship]))
    scene.settle()

    assert (alpha.has(ship), beta.has("Banner Raider")) == (escapes, escapes)


@pytest.mark.parametrize("ship", ["Wrench Boat", "Quiet Knife"])
@pytest.mark.parametrize(("face", "attachments"), [(3, 1), (2, 2)])
def test_sabotage_destroys_one_attachment(scene, ship, face, attachments):
    alpha, beta = duel(scene, ["Old Colossus + Twin Lasers + Battle Refit"], [ship])
    scene.dice(face)

    beta.answer(Topic.SPECIALS, (beta[ship], "sabotage", alpha["Old Colossus"]))
    scene.settle()

    assert len(scene.game.attached_to(alpha["Old Colossus"].id)) == attachments


@pytest.mark.parametrize("ship", ["Spark Lancer", "Storm Lancer"])
@pytest.mark.parametrize(("face", "survives"), [(6, False), (1, True)])
def test_an_emp_silences_attachments_and_counters_for_the_combat(scene, ship, face, survives):
    alpha, beta = duel(scene, [ship], ["Militia Dart + Deep Antenna"])
    beta["Militia Dart"].boosts = 1
    scene.dice(face)

    alpha.answer(Topic.SPECIALS, (alpha[ship], "emp", beta["Militia Dart"]))
    scene.settle()

    assert beta.has("Militia Dart") is survives


@pytest.mark.parametrize(("ship", "foe"), [("Powder Keg", "Picket Boat"), ("Last Laugh", "Fleet Tender")])
@pytest.mark.parametrize(("face", "survives"), [(3, False), (2, True)])
def test_a_kamikaze_deals_attack_plus_defence_and_dies_even_if_it_fails(scene, ship, foe, face, survives):
    alpha, beta = duel(scene, [ship], [foe])
    scene.dice(face)

    alpha.answer(Topic.SPECIALS, (alpha[ship], "kamikaze", beta[foe]))
    scene.settle()

    assert (alpha.has(ship), beta.has(foe)) == (False, survives)


def test_an_advancing_ship_has_no_colour_ability(scene):
    alpha, beta = scene.seat(ships=["Powder Keg"]), scene.seat()

    alpha.attack(beta["Azure Haven"])
    alpha.answer(Topic.ADVANCE, alpha.question(Topic.ADVANCE).options[0].id)

    assert scene.asked == [("alpha", Topic.DEAL)]


@pytest.mark.parametrize("ship", ["Embassy Barque", "Corsair Queen"])
@pytest.mark.parametrize("uses_it", [True, False])
def test_a_tractor_beam_taps_its_victim_after_the_combat(scene, ship, uses_it):
    alpha, beta = duel(scene, ["Old Colossus"], [ship])

    beta.answer(Topic.TRACTOR, *[(beta[ship], alpha["Old Colossus"])] * uses_it)
    scene.settle()

    assert (alpha["Old Colossus"].is_tapped, beta.has(ship)) == (uses_it, False)


@pytest.mark.parametrize("escort", ["Shield Bearer", "Wing Escort"])
def test_formation_flight_takes_all_of_one_mates_damage_once(scene, escort):
    alpha, beta = duel(scene, ["Old Colossus"], [escort, "Militia Dart", "Raumlinse"])

    alpha.answer(Topic.DEAL, {beta["Militia Dart"].id: 2, beta["Raumlinse"].id: 5})
    beta.answer(Topic.DEAL)
    beta.answer(Topic.PRIORITY, "cover")
    beta.answer(Topic.COVER, (beta[escort], beta["Raumlinse"]))

    assert scene.asked == [("alpha", Topic.MAIN)]
    assert [ship.card for ship in scene.game.ships("beta")] == ["raumlinse"]


def test_formation_flight_works_against_a_planet(scene):
    alpha, beta = scene.seat(ships=["Wing Escort", "Militia Dart"]), scene.seat(tp=1)

    alpha.attack(beta["Foundry World"])
    alpha.answer(Topic.PRIORITY, "cover")
    scene.settle()

    assert (alpha.points, len(scene.game.ships("alpha"))) == (2, 2)
