"""Whether it can matter in which order the abilities of one window are used.

It is told from what each ability needs, yields and harms. The abilities are those that anyone might use by public
facts, so nothing here depends on a hand.
"""

from collections.abc import Sequence
from typing import TypeVar

from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.table import AbilityTable
from engine.core.question import Seat

A = TypeVar("A", bound=BaseAbility)


def is_entangled(ability: BaseAbility, abilities: Sequence[BaseAbility]) -> bool:
    """One that is not comes out the same whenever it is used, so it need not cost its player a turn."""
    return any(_bears_on(ability, other) or _bears_on(other, ability) for other in abilities if other is not ability)


def _bears_on(one: BaseAbility, other: BaseAbility) -> bool:
    return bool((one.yields | one.harms) & other.needs or one.harms & other.harms)


def obligations(seat: Seat, abilities: Sequence[BaseAbility]) -> list[BaseAbility]:
    """A player's mandatory abilities that each take a turn."""
    mandatory = [ability for ability in abilities if ability.player == seat and not ability.optional]
    return [ability for ability in mandatory if is_entangled(ability, abilities)]


def obvious_first(
    game: AbilityTable,
    owed: Sequence[BaseAbility],
    abilities: Sequence[BaseAbility],
    choices: Sequence[BaseAbility] = (),
) -> BaseAbility | None:
    """Of what one player has to use, an ability that they have no reason to put off for another, or for a choice."""
    for ability in owed:
        others = (other for other in (*owed, *choices) if other is not ability)
        if not any(_may_go_before(game, other, ability, abilities) for other in others):
            return ability

    return None


def _may_go_before(game: AbilityTable, early: BaseAbility, late: BaseAbility, abilities: Sequence[BaseAbility]) -> bool:
    """It supplies the other, or changes what the other strikes, or a rival's turn in between could spoil it."""
    is_threatened = any(rival.harms & early.needs for rival in abilities if rival.player != early.player)
    return bool(early.yields & late.needs or early.harms & late.harms or is_threatened or late.may_wait(game, early))


def in_usual_order(own: Sequence[A]) -> list[A]:
    """What supplies another ability comes first, and then what is mandatory."""

    def supplies(ability: BaseAbility) -> bool:
        return any(ability.yields & other.needs for other in own if other is not ability)

    return sorted(own, key=lambda ability: (not supplies(ability), ability.optional))
