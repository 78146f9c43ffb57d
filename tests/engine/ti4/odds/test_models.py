"""What the exact method takes for granted about the rules. A new card that breaks one of these needs a model."""

from random import Random

import numpy as np
import pytest

from data.ti4 import BASE_BOX
from engine.ti4.abilities import MODIFIERS, TRIGGERED, Timing
from engine.ti4.odds.forces import ATTACKER, COUNT, DEFENDER, FIGHTERS, KINDS, PASSENGERS, SIDES, only
from engine.ti4.odds.opening import MODELS
from engine.ti4.odds.space import Space
from engine.ti4.odds.tactics import ALWAYS_USED
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.combat import Combatants, HitsAssigned
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.hits import AssignHits, SustainDamage
from engine.ti4.rules.invasion import Invasion, Landers, Landing
from engine.ti4.rules.rolls import Roll
from engine.ti4.rules.space_combat import SpaceCombatRound
from engine.ti4.rules.units import Cause, Destroy
from tests.engine.ti4.odds.staged import battle

EVENTS = (
    Roll,
    AssignHits,
    SustainDamage,
    Destroy,
    HitsAssigned,
    SpaceCombatRound,
    Invasion,
    Landing,
    GroundCombatRound,
)
IN_SPACE = {"graviton_laser_system", "duranium_armor", "van_hauge", *(ability.card for ability in MODELS)}
ON_THE_GROUND = {"magen_defense_grid", "valkyrie_particle_weave", "harrow", "matriarch"}
WITHOUT_A_SAY = {
    *("infantry_ii", "letani_warrior_ii", "spec_ops_ii"),
    *("floating_factory_i", "floating_factory_ii"),
    "plasma_scoring",
}
"""They bring infantry back later, lose a dock, or choose between planets."""

FLEET = "ws, fs, 2 dn, 2 cv, 2 ca, 2 dd, 20 ff, 9 gf"


def test_every_ability_that_acts_in_a_battle_has_a_model():
    triggered = {
        ability.card
        for window, abilities in TRIGGERED.items()
        if window.timing is not Timing.ACTION and any(issubclass(event, window.event) for event in EVENTS)
        for ability in abilities
        if not ability.hidden and (ability.card in ALWAYS_USED or not ability.optional)
    }
    recruiting = {ability.card for query in (Combatants, Landers) for ability, _method in MODIFIERS[query]}

    assert (triggered | recruiting) - set(BASE_BOX.objectives) == IN_SPACE | ON_THE_GROUND | WITHOUT_A_SAY


def remnants(force, lots, number=12):
    return np.array(
        [sum(COUNT[kind].times(lots.randint(0, COUNT[kind].of(force))) for kind in KINDS) for _one in range(number)]
    )


@pytest.mark.parametrize("faction", BASE_BOX.factions)
def test_dice_asked_by_kind_are_those_that_the_whole_fleet_rolls(faction):
    space, lots = (
        Space(battle(f"{FLEET} | {faction}", f"{FLEET} | {'mentak' if faction == 'sol' else 'sol'}")),
        Random(1),
    )
    field = space.field
    pairs = np.array([remnants(int(only(space.start.pairs[side], KINDS)[0]), lots) for side in SIDES])
    volleys = field.combat_volleys(ATTACKER, pairs)

    for pair, sort in zip(pairs.T.tolist(), volleys.which, strict=True):
        game = field.suppose(pair)
        whole = field.volley(game, game.ships_in(field.system, faction), DEFENDER, Cause.COMBAT)

        assert volleys.sorts[sort].free == pytest.approx(whole.free)
        assert volleys.sorts[sort].bound == pytest.approx(whole.bound)


@pytest.mark.parametrize("fleet", [f"{FLEET} | sol", f"{FLEET}, sd | saar", f"{FLEET}, sd | naalu | fighter ii"])
def test_as_much_cargo_is_kept_as_the_rules_have_room_for(fleet):
    space = Space(battle(fleet, "ca"))
    field, seat = space.field, space.battle.attacker
    forces = FIGHTERS.set(remnants(int(space.start.pairs[ATTACKER, 0]), Random(2)), 60) + PASSENGERS.times(5)

    def fits(force):
        game = field.suppose([force, 0])
        load = load_of(game, seat, game.units_in(field.system, seat))
        return not load.stranded and load.fleet <= fleet_limit(game, seat)

    for kept in space.trimmed(ATTACKER, forces).tolist():
        assert fits(kept)
        assert not fits(kept + FIGHTERS.times(1))
