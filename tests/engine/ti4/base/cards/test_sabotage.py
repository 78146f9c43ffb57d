import pytest


@pytest.fixture
def flanking(scene):
    """Sol plays Flank Speed to bring a carrier two systems."""
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed", "Sabotage"])
    hacan = scene.seat("hacan", hand=["Sabotage"])
    letnev = scene.seat("letnev", hand=["Sabotage"])

    sol.activate("101")
    sol.play("Flank Speed")
    return sol, hacan, letnev


def test_a_card_that_nobody_sabotages_takes_effect(flanking):
    sol, hacan, letnev = flanking

    hacan.decline()
    letnev.decline()
    sol.move("carrier")

    assert sol.units("101") == {"carrier": 1}


def test_sabotage_cancels_a_card_and_cannot_be_sabotaged(scene, flanking):
    sol, hacan, letnev = flanking

    hacan.play("Sabotage")
    letnev.decline()

    assert sol.topic == "end_turn"
    assert scene.game.action_deck.discards == ["flank_speed", "sabotage"]


def test_a_second_sabotage_stays_in_hand_unseen(scene, flanking):
    _sol, hacan, letnev = flanking

    letnev.play("Sabotage")
    hacan.play("Sabotage")

    assert (hacan.hand, letnev.hand) == ([], ["sabotage"])
    assert "Letnev plays" not in scene.log()


def test_everyone_with_a_card_is_asked_whatever_it_is(scene):
    scene.auto_pass = False
    sol = scene.seat("sol", hand=["Flank Speed"])
    scene.seat("hacan", hand=["Morale Boost"])
    scene.seat("letnev")

    sol.activate("101")
    sol.play("Flank Speed")

    assert scene.awaited == {"hacan": "react"}
