"""What the cards that name a target have in common: it is named before they can be cancelled (FAQ)."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

from data.ti4 import PlanetId, UnitKind
from engine.core.abilities.triggers import ACTION, Trigger
from engine.core.procedure import Next, step
from engine.core.question import Id, Seat
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti4.rules.units import CHEAPEST_FIRST, DAMAGED
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game, Unit


def best_first(things: Iterable[Id], merit: Callable[[Id], float]) -> list[Id]:
    return sorted(dict.fromkeys(things), key=merit, reverse=True)


def rivals(game: Game, player: Seat) -> list[Seat]:
    """The other players, the one with most points first."""
    return best_first(game.others(player), lambda other: game.players[other].points)


def planets_of_others(game: Game, player: Seat) -> list[PlanetId]:
    """What harms is never aimed at a player's own planets or units (FAQ)."""
    return [planet for other in rivals(game, player) for planet in game.planets_of(other)]


def standing_on(game: Game, planet: PlanetId, *kinds: UnitKind) -> list[Unit]:
    return [unit for unit in game.units_on(planet) if unit.kind in kinds]


class Aimed(ActionCard, abstract=True):
    """A card with one target. It is an action unless it sets a window, and misses if the target is gone."""

    window: ClassVar[Trigger | tuple[Trigger, ...]] = ACTION
    prompt: ClassVar[Text]

    target: Public[str | None] = None

    @abstractmethod
    def targets(self, game: Game) -> Sequence[str]:
        """The ids of what the card may be aimed at, best first."""

    def affect(self, game: Game, target: Any, /) -> Next:
        return None

    def applies(self, game: Game, event: Any, /) -> bool:
        return bool(self.targets(game))

    @step
    def aim(self, game: Game) -> Next:
        self.target = self.choose(self.prompt, self.targets(game))
        game.log(_("{card} is aimed at {target}.", card=self.card, target=self.target))
        return None

    @step
    def resolve(self, game: Game) -> Next:
        return self.affect(game, self.target) if self.target in self.targets(game) else None


class AimedAtUnit(Aimed, abstract=True):
    """Units that are alike make one target: `cruiser/101/hacan`."""

    @abstractmethod
    def candidates(self, game: Game) -> Iterable[Unit]: ...

    def targets(self, game: Game) -> list[str]:
        dearest_first = sorted(self.candidates(game), key=lambda unit: (-CHEAPEST_FIRST.index(unit.kind), unit.damaged))
        return [self._name(unit) for unit in dearest_first]

    def aimed_at(self, game: Game) -> list[Unit]:
        """The one unit, if it is still there."""
        return [unit for unit in self.candidates(game) if self._name(unit) == self.target][:1]

    @staticmethod
    def _name(unit: Unit) -> str:
        return "/".join(
            filter(None, [unit.kind, unit.system, unit.planet, unit.owner, DAMAGED if unit.damaged else None])
        )
