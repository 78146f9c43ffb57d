"""What the exact method takes for granted about the rules."""

import sys
from random import Random

import numpy as np
import pytest

from data.ti4 import BASE_BOX, UnitKind
from engine.core.abilities.queries import Query
from engine.ti4.abilities import IMPLEMENTED
from engine.ti4.odds.forces import ATTACKER, DEFENDER, SIDES
from engine.ti4.odds.relevance import IN_SPACE, ON_THE_GROUND, is_covered
from engine.ti4.odds.space import Space
from engine.ti4.odds.trials import fight
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.units import Cause
from engine.ti4.timing import Event
from tests.engine.ti4.odds.staged import battle

FLEET = "ws, fs, 2 dn, 2 cv, 2 ca, 2 dd, 20 ff, 9 gf"

SETTLED_OUTSIDE = {
    *("MayUse", "Chart", "FleetLimit", "PoolLimit", "HandLimit", "StructureLimit", "MayStand", "PlanetValue"),
    *("Initiative", "Mobility", "GainControl", "Place"),
}
"""A battle asks these too, but they are as it finds them, or serve a retreat, or come once it is decided."""


def test_no_card_of_the_base_game_calls_for_the_engines_own_combat():
    """Objectives are not scored in a supposed battle, and a card that lasts a round does not count."""
    uncovered = [
        kind.__name__
        for printing, kinds in IMPLEMENTED.items()
        if BASE_BOX.holds(printing) and printing.card not in BASE_BOX.objectives
        for kind in kinds
        if not is_covered(kind) and not (kind.lasts and issubclass(kind.lasts, CombatRound))
    ]

    assert uncovered == []


@pytest.mark.parametrize(
    ("sides", "watched"),
    [
        (("2 dn, 2 dd, 2 ff2 || duranium, assault cannon", "dn, cv, 2 ff, pds2 | mentak"), IN_SPACE),
        (("ws, 4 gf | l1z1x", "5 gf, pds || magen", "ground"), ON_THE_GROUND),
    ],
)
def test_every_event_and_query_of_a_real_battle_is_watched_for_abilities(sides, watched):
    staged, met = battle(*sides), set()

    def note(frame, _event, _argument):
        if frame.f_code.co_name in ("__init__", "when"):
            met.add(type(frame.f_locals.get("self")))

    sys.setprofile(note)
    try:
        fight(staged, range(3))
    finally:
        sys.setprofile(None)

    subjects = {kind for kind in met if issubclass(kind, Event | Query)}
    assert {"Roll", "Salvo", "Destroy"} <= {kind.__name__ for kind in subjects}
    assert {kind.__name__ for kind in subjects - watched} <= SETTLED_OUTSIDE


def remnants(layout, force, lots, number=12):
    digits = layout.count.values()
    return np.array([sum(each.times(lots.randint(0, each.of(force))) for each in digits) for _one in range(number)])


@pytest.mark.parametrize("faction", BASE_BOX.factions)
def test_dice_asked_by_kind_are_those_that_the_whole_fleet_rolls(faction):
    space = Space(battle(f"{FLEET} | {faction}", f"{FLEET} | {'mentak' if faction == 'sol' else 'sol'}"))
    field, lots = space.field, Random(1)
    pairs = np.array([remnants(space.layout, int(space.start.pairs[side, 0]), lots) for side in SIDES])
    volleys = space.arsenal.combat_volleys(ATTACKER, pairs)

    for pair, sort in zip(pairs.T.tolist(), volleys.which, strict=True):
        game = field.suppose(pair)
        whole = space.arsenal.volley(game, ships_in(game, field.system, faction), DEFENDER, Cause.COMBAT)

        assert volleys.sorts[sort].free == pytest.approx(whole.free)
        assert volleys.sorts[sort].bound == pytest.approx(whole.bound)


@pytest.mark.parametrize("details", [" | sol", ", sd | saar", ", sd | naalu | fighter ii"])
def test_as_much_cargo_is_kept_as_the_rules_have_room_for(details):
    space = Space(battle(FLEET.replace("20 ff", "50 ff") + details, "ca"))
    field, layout, seat = space.field, space.layout, space.battle.attacker
    fighters, infantry = layout.count[UnitKind.FIGHTER], layout.passengers[UnitKind.INFANTRY]
    forces = fighters.set(remnants(layout, int(space.start.pairs[ATTACKER, 0]), Random(2)), 60) + infantry.times(5)

    def fits(force):
        game = field.suppose([force, 0])
        load = load_of(game, seat, game.units_in(field.system, seat))
        return not load.stranded and load.fleet <= fleet_limit(game, seat)

    for kept in space.trimmed(ATTACKER, forces).tolist():
        assert fits(kept)
        assert not fits(kept + fighters.times(1))


def test_a_battle_has_digits_only_for_its_own_units():
    assert Space(battle("ca", "dd")).layout.width < Space(battle("2 dn, 9 ff", "dd")).layout.width < 16
