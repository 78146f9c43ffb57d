"""Stages an agenda phase. Sol is the speaker, so Hacan votes first, then Letnev, then Sol."""

from data.ti4 import Phase
from tests.actor import Actor, id_of

HARMLESS = "Regulated Conscription"
"""Nothing happens if it is voted down."""


def seat_council(scene, sol=None, hacan=None, letnev=None):
    """With their home planets alone, Sol and Hacan have two votes each, and Letnev has one."""
    return scene.seat("sol", **sol or {}), scene.seat("hacan", **hacan or {}), scene.seat("letnev", **letnev or {})


def convene(scene, *agendas, **options):
    scene.start(Phase.AGENDA, agendas=[*agendas, HARMLESS], **options)


def decide(scene, outcome, **votes):
    """Those named cast all their votes as given, and the others abstain. The speaker breaks a tie for `outcome`."""
    debated = agenda_at_hand(scene)
    while (question := scene.game.questions[0]).topic in ("vote", "break_tie") and question.about == (debated,):
        voter = Actor(scene, question.seat)
        if question.topic == "break_tie":
            voter.choose(outcome)
        elif voter.seat in votes:
            voter.vote(votes[voter.seat])
        else:
            voter.decline()

        if not scene.game.questions:
            return


def agenda_at_hand(scene):
    return next(procedure.card for procedure in scene.game.stack if procedure.procedure == "Debate")


def resolve(scene, agenda, outcome, **votes):
    """Begin the agenda phase with this agenda, and carry it out."""
    convene(scene, agenda)
    decide(scene, id_of(outcome), **votes)


def adjourn(scene):
    """Vote down the harmless second agenda, so that the next round begins."""
    assert agenda_at_hand(scene) == id_of(HARMLESS)
    decide(scene, "against")


def laws(scene):
    return [law.card for law in scene.game.laws]
