"""How a player's orders settle a window between them, so that the player need not be asked."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.table import AbilityTable
from engine.core.orders import Order
from engine.core.question import Answer, Seat

if TYPE_CHECKING:
    from engine.core.abilities.events import BaseEvent


class Stance(Order):
    """An order about abilities. It is shown those that the player might have by public facts, held or not."""

    def uses(self, game: Any, ability: BaseAbility, event: "BaseEvent") -> bool:
        return False

    def waives(self, game: Any, ability: BaseAbility, event: "BaseEvent") -> bool:
        return False

    def stops_for(self, ability: BaseAbility) -> bool:
        return False

    def note_use(self, game: Any, ability: BaseAbility) -> None:
        """The player has used an ability, by hand or by an order."""


def settled_answer(
    game: AbilityTable, player: Seat, event: "BaseEvent", possible: list[BaseAbility], playable: Collection[str]
) -> Answer | None:
    """What a player answers in a window without being asked, if anything.

    `possible` is what anyone might use there by public facts, and `playable` what orders may play for this player.
    An ambush that anyone has stopped the game for is put to all who might spring one, so that nobody learns who asked.
    """
    stances = Stance.given_by(game, player)
    own = [ability for ability in possible if ability.player == player]

    for ability in own:
        if ability.id in playable and any(stance.uses(game, ability, event) for stance in stances):
            return {ability.id: 1}

    ambush_is_awaited = any(ability.ambush and _is_stopped_for(game, ability) for ability in possible)
    for ability in own:
        if _is_stopped_for(game, ability) or (ability.ambush and ambush_is_awaited):
            return None

        is_lapsed_ambush = ability.ambush and player in game.briefed
        if not is_lapsed_ambush and not any(stance.waives(game, ability, event) for stance in stances):
            return None

    return {}


def _is_stopped_for(game: AbilityTable, ability: BaseAbility) -> bool:
    return any(stance.stops_for(ability) for stance in Stance.given_by(game, ability.player))
