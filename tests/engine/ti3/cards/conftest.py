from functools import partial

import pytest

from engine.ti3.rules.council import Council
from tests.engine.ti3.scene import Actor, id_of


@pytest.fixture
def scene(scene):
    """The races have no abilities here, unless a test names some."""
    scene.seat = partial(scene.seat, abilities=[])
    return scene


@pytest.fixture
def council(scene):
    """Begins the action phase with Sol calling a vote, and has everyone who is asked give the same ballot."""

    def meet(agenda, *ballot, then=(), **start):
        scene.start(agendas=[agenda, *then], **start)
        scene.interrupt(Council(player="sol"))
        for seat in [*scene.game.others("sol"), "sol"] if ballot else ():
            if scene.awaited == {seat: "vote"} and scene.game.within(Council).card == id_of(agenda):
                Actor(scene, seat).choose(*ballot)

    return meet
