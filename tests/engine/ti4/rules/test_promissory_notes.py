"""Rule 85."""

from data.ti4 import BASE_BOX, Rule
from engine.ti4.setup import own_notes
from engine.ti4.state import HIDDEN
from tests.actor import refused


def neighbors(scene, **holdings):
    sol = scene.seat("sol", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"102": "cruiser"}, **holdings)
    winnu = scene.seat("winnu", units={"000": "cruiser"})
    return sol, muaat, winnu


def pass_on(giver, receiver, note):
    giver.offer(receiver, give={note: 1})
    receiver.accept(giver)


def test_every_faction_has_four_common_notes_and_one_of_its_own():
    for seat, faction in BASE_BOX.factions.items():
        cards = {note.partition("/")[0] for note in own_notes(BASE_BOX, seat)}
        assert cards == {"ceasefire", "political_secret", "support_for_the_throne", "trade_agreement", *faction.notes}


def test_nobody_plays_their_own_note(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])

    sol.play("Trade")

    assert scene.awaited == {"sol": "invite"}


def test_a_note_in_a_hand_is_counted_by_all_and_read_by_the_two_who_traded_it(scene):
    sol, muaat, _winnu = neighbors(scene)

    sol.offer(muaat, give={"ceasefire/sol": 1})
    assert scene.game.view("winnu").offers[0].gives.notes == [HIDDEN]
    muaat.accept(sol)

    assert scene.game.view("winnu").players["muaat"].notes == [HIDDEN] * 6
    assert "Ceasefire" not in scene.log("winnu")
    assert "Ceasefire" in scene.log("muaat")


def test_whoever_might_hold_a_note_is_asked_whether_or_not_they_do(scene):
    sol, muaat, _winnu = neighbors(scene)
    pass_on(sol, muaat, "trade_agreement/sol")
    scene.auto_pass = False

    sol.activate("102")

    assert scene.awaited == {"muaat": "react"}
    assert not muaat.can_play("Ceasefire")


def test_another_players_note_can_be_passed_on_and_played(scene):
    sol, muaat, winnu = neighbors(scene, notes=["ceasefire/winnu"])

    pass_on(muaat, sol, "ceasefire/winnu")
    sol.pass_()
    muaat.pass_()
    winnu.activate("101")
    sol.play("Ceasefire")

    assert winnu.topic == "end_turn"


def test_a_note_that_has_come_back_can_be_given_again(scene):
    sol, muaat, winnu = neighbors(scene, notes=["ceasefire/sol"])
    with refused(Rule.TRANSACTIONS):
        pass_on(sol, winnu, "ceasefire/sol")

    sol.activate("102")
    muaat.play("Ceasefire")
    pass_on(sol, winnu, "ceasefire/sol")

    assert "ceasefire/sol" in winnu.sheet.notes


def test_a_note_can_be_played_in_the_window_in_which_it_is_received(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Flank Speed"])
    muaat = scene.seat("muaat", units={"102": "cruiser"})
    sol.activate("102")

    pass_on(sol, muaat, "ceasefire/sol")
    sol.decline("react")

    assert muaat.can_play("Ceasefire")


def test_a_note_in_hand_is_not_sent_back_by_its_own_text(scene):
    muaat = scene.seat("muaat", notes=["stymie/arborec"])
    scene.seat("arborec", units={"102": "cruiser"})

    muaat.activate("102")

    assert "stymie/arborec" in muaat.sheet.notes


def test_a_note_that_the_partner_does_not_hold_cannot_be_had(scene):
    sol, muaat, winnu = neighbors(scene)
    pass_on(sol, muaat, "ceasefire/sol")
    sol.pass_()

    winnu.offer(muaat, take={"trade_agreement/sol": 1})

    with refused(Rule.TRANSACTIONS):
        muaat.accept(winnu)
