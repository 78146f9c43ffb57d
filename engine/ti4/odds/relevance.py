"""Which abilities bear on a battle, and whether the exact odds know what they do.

An ability bears on it if it listens to an event, or modifies a query, that one of the battle's rules defines.
"""

from collections.abc import Collection, Iterator
from functools import cache
from inspect import getmembers, isclass, isfunction
from types import ModuleType

from data.ti4 import Box, CardId, UnitKind
from engine.core.abilities.ability import MayUse
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing, Trigger
from engine.core.question import Seat
from engine.ti4.abilities import IMPLEMENTED, Ability
from engine.ti4.odds.battle import AttackStep, Battle
from engine.ti4.odds.models import Model
from engine.ti4.rules import (
    bombardment,
    capacity,
    combat,
    ground_combat,
    hits,
    invasion,
    limits,
    rolls,
    space_cannon,
    space_combat,
    units,
)
from engine.ti4.sources import Costed, UnitAbility
from engine.ti4.state import Game
from engine.ti4.timing import Event


def _defined_in(*rules: ModuleType) -> frozenset[type]:
    """With their base classes, since an ability may listen to those."""
    own = [kind for rule in rules for _name, kind in getmembers(rule, isclass) if kind.__module__ == rule.__name__]
    return frozenset(base for kind in own if issubclass(kind, Event | Query) for base in kind.__mro__)


IN_EITHER = _defined_in(combat, rolls, hits, units, space_cannon, limits, capacity)
IN_SPACE = IN_EITHER | _defined_in(space_combat)
ON_THE_GROUND = IN_EITHER | _defined_in(invasion, bombardment, ground_combat)
IN_BATTLE = IN_SPACE | ON_THE_GROUND
SIMULATED = (Model.SIMULATED, Model.SIMULATED_ABOARD, Model.SIMULATED_ASHORE)


@cache
def model_of(kind: type[Ability]) -> Model | None:
    """A class inherits its model only if it adds nothing that acts."""
    for base in kind.__mro__:
        own = {name: member for name, member in vars(base).items() if not name.startswith("_")}
        if "odds" in own:
            return kind.odds

        if own.keys() & {"window", "later"} or any(map(isfunction, own.values())):
            break

    return None


def is_used(kind: type[Ability]) -> bool:
    """Whether the sides are taken to use an ability. They spend nothing, and play nothing from their hands."""
    costs = issubclass(kind, Costed) and bool(kind.trade_goods or kind.strategy_tokens or kind.price)
    is_passed_up = costs or model_of(kind) in (Model.DECLINED, Model.NO_BEARING)
    return not kind.hidden and not (kind.optional and is_passed_up)


@cache
def listens_to(kind: type[Ability], events: frozenset[type]) -> bool:
    return any(trigger.event in events and trigger.timing is not Timing.ACTION for trigger in kind.triggers())


@cache
def holds_sway_over(kind: type[Ability], subjects: frozenset[type]) -> bool:
    """Whether, while it is in force, it modifies one of these queries or follows up on one of these events."""
    modifies = any(
        modifier is kind for query in subjects for modifier, _method in Game.repertoire.modifiers.get(query, ())
    )
    return modifies or bool(kind.later and kind.later.event in subjects)


def is_covered(kind: type[Ability], subjects: frozenset[type] = IN_BATTLE) -> bool:
    """Whether the exact odds account for all that an ability can do to these events and queries."""
    if model_of(kind) not in (None, Model.DECLINED, *SIMULATED):
        return True

    return not holds_sway_over(kind, subjects) and not (listens_to(kind, subjects) and is_used(kind))


def unmodelled(battle: Battle) -> tuple[CardId, ...]:
    """The cards that may act in a battle in a way that only the game's own procedures know."""
    in_space = IN_SPACE if battle.stage < AttackStep.BOMBARDMENT else frozenset()
    subjects = in_space | ON_THE_GROUND if battle.planet else in_space
    kinds = [kind for kind in _uncovered(battle.game.box, subjects) if any(_at_large(battle, kind, subjects))]
    return tuple(dict.fromkeys(kind.card for kind in kinds))


def _at_large(battle: Battle, kind: type[Ability], subjects: frozenset[type]) -> Iterator[Ability]:
    """Unless it says that it cannot, an ability may reach into a battle from anywhere. A bystander chooses none."""
    game = battle.game
    in_force = kind.in_force(game) if holds_sway_over(kind, subjects) else []
    held = kind.copies(game) if listens_to(kind, subjects) and is_used(kind) else []

    for ability in (*in_force, *(each for each in held if not kind.optional or each.player in battle.parties)):
        if model_of(kind) not in SIMULATED or (_is_at_hand(battle, ability) and _meets_its_combat(battle, ability)):
            yield ability


def _meets_its_combat(battle: Battle, ability: Ability) -> bool:
    game, model = battle.game, model_of(type(ability))
    if model is Model.SIMULATED or not isinstance(ability, UnitAbility):
        return True

    places = {unit.planet for unit in ability.units(game, battle.system)}
    if model is Model.SIMULATED_ASHORE:
        return battle.planet is not None and (ability.player == battle.attacker or battle.planet in places)

    return battle.stage < AttackStep.BOMBARDMENT and None in places and battle.space_combat().both_remain(game)


def _is_at_hand(battle: Battle, ability: Ability) -> bool:
    is_elsewhere = isinstance(ability, UnitAbility) and not ability.units(battle.game, battle.system)
    return ability.player in battle.parties and not is_elsewhere


def held(battle: Battle, seat: Seat, models: Collection[Model]) -> list[Ability]:
    """A player's abilities with these models, as far as they are at hand and may be used."""
    game = battle.game
    kinds = [kind for kind in _abilities(game.box) if model_of(kind) in models and is_used(kind)]
    abilities = [ability for kind in kinds for ability in kind.held_by(game, seat)]
    return [ability for ability in abilities if _is_at_hand(battle, ability) and settle(game, MayUse(ability))]


def choices(game: Game, seat: Seat, window: Trigger) -> list[type[Ability]]:
    """The optional abilities that a player has for a window, and is taken to use wherever they apply."""
    triggers = {Trigger(window.timing, base) for base in window.event.__mro__}
    kinds = [kind for kind in _abilities(game.box) if kind.optional and triggers.intersection(kind.triggers())]
    return [kind for kind in kinds if is_used(kind) and kind.held_by(game, seat)]


def unit_of(box: Box, ability: Ability) -> UnitKind:
    return box.units[ability.card].kind


@cache
def _abilities(box: Box) -> list[type[Ability]]:
    """In the order in which a window lists them."""
    kinds = [kind for printing, kinds in IMPLEMENTED.items() if box.holds(printing) for kind in kinds]
    return sorted(kinds, key=lambda kind: kind.__name__)


@cache
def _uncovered(box: Box, subjects: frozenset[type]) -> list[type[Ability]]:
    return [kind for kind in _abilities(box) if not is_covered(kind, subjects)]
