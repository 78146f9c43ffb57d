"""The omega printing of the Xxcha's hero. Archon Ren is worth 2 and 3, and Archon Tau 1 and 1."""

import pytest

from engine.ti4.rules.agenda_phase import votes_available
from engine.ti4.rules.objectives import progress

GROM = ["Xxekir Grom"]


def test_xxekir_grom_pays_with_both_values_and_adds_nothing_to_a_dock(scene):
    xxcha = scene.seat("xxcha", units={"Archon Ren": "space dock"}, leaders=GROM)

    xxcha.activate("301")
    assert xxcha.question.by_id["fighter"].most == 4
    xxcha.produce("dreadnought, destroyer")

    assert (xxcha.exhausted_planets, xxcha.sheet.leaders) == (["archon_ren"], ["xxekir_grom"])


@pytest.mark.parametrize(("holdings", "votes"), [({"leaders": GROM}, 7), ({"locked": GROM}, 4)])
def test_xxekir_grom_votes_with_both_values_once_he_is_unlocked(scene, holdings, votes):
    scene.seat("xxcha", **holdings)

    assert votes_available(scene.game, "xxcha") == votes


def test_xxekir_grom_does_not_raise_what_planets_are_worth_to_an_objective(scene):
    scene.seat("xxcha", leaders=GROM)

    assert progress(scene.game, "xxcha", "establish_hegemony") == (4, 12)
