"""Patterns that recur among the action cards."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from data.ti3 import PlanetId, UnitKind
from engine.core.abilities.triggers import Trigger, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti3.rules.exhaustion import richest_first
from engine.ti3.rules.geography import is_home
from engine.ti3.rules.immunity import may_target
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.rules.strategy_phase import CardsPicked, StrategyPhase
from engine.ti3.rules.units import RANK, SHIPS, Groups, of_kind, troops_on
from engine.ti3.sources import ActionCard, Aimed
from engine.ti3.state import Game, Unit, UnitId

Triggers = Trigger | tuple[Trigger, ...]

IN_THE_STRATEGY_PHASE = (When(StrategyPhase), When(CardsPicked))
"""Before the first pick, and again after the last."""


def rivals(game: Game, player: Seat) -> list[Seat]:
    """The opponents, the one who is doing best first."""
    return sorted(game.others(player), key=lambda seat: (-game.players[seat].points, -len(game.planets_of(seat))))


def rival_planets(game: Game, player: Seat) -> list[PlanetId]:
    return [planet for seat in rivals(game, player) for planet in richest_first(game, game.planets_of(seat))]


def outside_homes(game: Game, planets: Iterable[PlanetId]) -> list[PlanetId]:
    return [planet for planet in planets if not is_home(game, game.planets[planet].system)]


def garrison(game: Game, planet: PlanetId) -> list[Unit]:
    """The troops of its owner, the cheapest first."""
    owner = game.planets[planet].owner
    return sorted(troops_on(game, planet, owner), key=lambda unit: RANK[unit.kind]) if owner else []


def fleets_of(game: Game, player: Seat) -> list[Position]:
    """The systems with their ships, the largest fleet first."""
    sizes = Counter(ship.system for ship in of_kind(game.units_of(player), *SHIPS))
    return [system for system, _size in sizes.most_common()]


def dearest_first(game: Game, units: Iterable[Unit]) -> dict[str, Unit]:
    """One of each description."""
    return {name: alike[0] for name, alike in reversed(Groups(game, units).items())}


class AtAnOpponent(Aimed, abstract=True):
    prompt = _("Name an opponent")

    def is_exposed(self, game: Game, opponent: Seat) -> bool:
        return True

    def targets(self, game: Game) -> list[Seat]:
        return [seat for seat in rivals(game, self.player) if self.is_exposed(game, seat)]


class AtAPlanet(Aimed, abstract=True):
    prompt = _("Choose a planet")


class AtASystem(Aimed, abstract=True):
    prompt = _("Choose a system")


class AtAUnit(Aimed, abstract=True):
    prompt = _("Choose a unit")

    unit: UnitId | None = None

    @abstractmethod
    def units(self, game: Game) -> list[Unit]: ...

    def strike(self, game: Game, unit: Unit) -> Next:
        return None

    def targets(self, game: Game) -> list[str]:
        return list(self._choices(game))

    @step
    def aim(self, game: Game) -> Next:
        super().aim(game)
        assert self.target
        self.unit = self._choices(game)[self.target].id
        return None

    @step
    def resolve(self, game: Game) -> Next:
        return self.strike(game, game.units[self.unit]) if self.unit in game.units else None

    def _choices(self, game: Game) -> dict[str, Unit]:
        return dearest_first(
            game, [unit for unit in self.units(game) if may_target(game, self.player, self.card, unit)]
        )


class AimedTwice(Aimed, abstract=True):
    """What the second target can be depends on the first."""

    second_prompt: ClassVar[Text]

    second: Public[str | None] = None

    @abstractmethod
    def firsts(self, game: Game) -> Sequence[str]: ...

    @abstractmethod
    def seconds(self, game: Game, first: Any, /) -> Sequence[str]: ...

    def affect_both(self, game: Game, first: Any, second: Any, /) -> Next:
        return None

    def targets(self, game: Game) -> list[str]:
        return [first for first in self.firsts(game) if self.seconds(game, first)]

    def applies(self, game: Game, event: Any, /) -> bool:
        return any(self.seconds(game, first) for first in self.firsts(game))

    @step
    def aim(self, game: Game) -> Next:
        if self.target is None:
            self.target = self.choose(self.prompt, self.targets(game))
            self.go_to(self.aim)
        else:
            self.second = self.choose(self.second_prompt, self.seconds(game, self.target))
            game.log(_("{card} is aimed at {target}.", card=self.card, target=[self.target, self.second]))

        return None

    def affect(self, game: Game, target: Any, /) -> Next:
        return self.affect_both(game, target, self.second) if self.second in self.seconds(game, target) else None


class StrategyPhaseCard(ActionCard, abstract=True):
    window: ClassVar[Triggers] = IN_THE_STRATEGY_PHASE


class BattleCard(ActionCard, abstract=True):
    """Played as a space battle of the player's begins."""

    window: ClassVar[Triggers] = When(SpaceBattle)

    def is_useful(self, game: Game) -> bool:
        return True

    def applies(self, game: Game, event: Any, /) -> bool:
        battle = game.find(SpaceBattle)
        return bool(battle and self.player in battle.sides and battle.is_contested(game) and self.is_useful(game))

    def opponent(self, game: Game) -> Seat:
        battle = game.within(SpaceBattle)
        return battle.defender if self.player == battle.attacker else battle.attacker

    def own_ships(self, game: Game, *kinds: UnitKind) -> list[Unit]:
        return of_kind(game.within(SpaceBattle).forces_of(game, self.player), *(kinds or SHIPS))

    def enemy_ships(self, game: Game, *kinds: UnitKind) -> list[Unit]:
        return of_kind(game.within(SpaceBattle).forces_of(game, self.opponent(game)), *(kinds or SHIPS))
