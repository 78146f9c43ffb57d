import pytest

from data.ti4 import Phase
from engine.core.draft import Draft

HAND = ["Direct Hit", "Morale Boost"]


def test_stall_tactics_discards_a_card_as_an_action(scene):
    yssaril = scene.seat("yssaril", hand=HAND)

    yssaril.play("Stall Tactics", "Direct Hit")

    assert yssaril.hand == ["morale_boost"]
    assert yssaril.topic == "end_turn"


def test_stall_tactics_needs_a_card(scene):
    assert not scene.seat("yssaril").can_play("Stall Tactics")


def test_scheming_draws_one_more_and_discards_any_card(scene):
    yssaril = scene.seat("yssaril", hand=["Direct Hit"])
    sol = scene.seat("sol")
    scene.start(Phase.STATUS, action_deck=["Morale Boost", "Flank Speed"])

    yssaril.choose("Direct Hit", topic="discard")

    assert yssaril.hand == ["morale_boost", "flank_speed"]
    assert len(sol.hand) == 1


@pytest.mark.parametrize("laws", [[], ["Executive Sanctions"]])
def test_crafty_lifts_the_hand_limit_for_the_yssaril_alone(scene, laws):
    for law in laws:
        scene.law(law)
    yssaril = scene.seat("yssaril", hand=["Direct Hit"] * 4 + ["Morale Boost"] * 3)
    sol = scene.seat("sol", hand=["Flank Speed"] * 4 + ["Sabotage"] * 3)
    scene.start(Phase.STATUS)

    scene.play_on(until="arrange_tokens")

    assert len(yssaril.hand) == 8
    assert len(sol.hand) <= 7


@pytest.mark.parametrize(("ship", "passes"), [("flagship", True), ("cruiser", False)])
def test_ysia_yssrila_passes_through_fleets(scene, ship, passes):
    yssaril = scene.seat("yssaril", units={"301": ship})
    scene.seat("sol", units={"201": "cruiser"})

    yssaril.activate("101")

    assert (f"{ship}/301" in yssaril.options) is passes


@pytest.mark.parametrize("passed", [True, False])
def test_transparasteel_plating_silences_those_who_have_passed(scene, passed):
    yssaril = scene.seat("yssaril", hand=["Flank Speed"], technologies=["Transparasteel Plating"])
    sol = scene.seat("sol", hand=["Sabotage"], passed=passed)

    yssaril.activate("101")
    yssaril.play("Flank Speed")

    assert sol.can_play("Sabotage") is not passed


def test_transparasteel_plating_does_nothing_on_the_turns_of_others(scene):
    hacan = scene.seat("hacan", hand=["Flank Speed"])
    scene.seat("yssaril", technologies=["Transparasteel Plating"])
    sol = scene.seat("sol", hand=["Sabotage"], passed=True)

    hacan.activate("101")
    hacan.play("Flank Speed")

    assert sol.can_play("Sabotage")


def test_mageon_implants_takes_a_card_and_shows_the_hand_to_nobody_else(scene):
    yssaril = scene.seat("yssaril", technologies=["Mageon Implants"])
    sol = scene.seat("sol", hand=HAND)

    yssaril.play("Mageon Implants")
    for onlooker in (None, "winnu"):
        assert "morale_boost" not in scene.game.view(onlooker).save()
    yssaril.choose("Direct Hit")

    assert (yssaril.hand, sol.hand) == (["direct_hit"], ["morale_boost"])
    assert "mageon_implants" in yssaril.sheet.exhausted
    assert "Morale Boost" in scene.log("yssaril")
    assert "Morale Boost" not in scene.log()
    assert "Direct Hit" not in scene.log()


def test_a_draft_of_mageon_implants_stops_short_of_the_hand(scene):
    yssaril = scene.seat("yssaril", technologies=["Mageon Implants"])
    scene.seat("sol", hand=HAND)

    draft = Draft.of(scene.game, "yssaril", yssaril.question.id, [{"mageon_implants": 1}])
    assert draft.question is None

    scene.submit(draft.command())
    taking = Draft.of(scene.game, "yssaril", yssaril.question.id, [{"morale_boost": 1}])
    scene.submit(taking.command())
    assert yssaril.hand == ["morale_boost"]


def test_mageon_implants_needs_a_hand_to_look_at(scene):
    assert not scene.seat("yssaril", hand=HAND, technologies=["Mageon Implants"]).can_play("Mageon Implants")


def test_spy_net_takes_a_card_from_the_yssaril(scene):
    sol = scene.seat("sol", notes=["spy_net/yssaril"])
    yssaril = scene.seat("yssaril", hand=HAND)

    sol.play("spy_net/yssaril", "Morale Boost")

    assert (sol.hand, yssaril.hand) == (["morale_boost"], ["direct_hit"])
    assert "spy_net/yssaril" in yssaril.sheet.notes
    assert sol.topic == "action"


def test_spy_net_is_not_offered_against_an_empty_hand(scene):
    sol = scene.seat("sol", notes=["spy_net/yssaril"])
    scene.seat("yssaril")

    assert sol.topic == "action"
