"""6. Warfare."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping

from data.ti3 import CardId, Pool, Rule, UnitKind
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option, Refusal
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.abilities import Ability
from engine.ti3.rules.arrival import Arrival
from engine.ti3.rules.command_counters import is_activated, place_spare_counter, spare_counters
from engine.ti3.rules.geography import is_empty, is_home, lanes_of
from engine.ti3.rules.limits import over_supply
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.rules.units import Groups, count_kinds, ids_of, of_kind, relocate
from engine.ti3.state import Game, Unit
from engine.ti3.topics import Topic

WARFARE = CardId("warfare")
PATROL_SHIPS = 2


class WarfarePrimary(Primary):
    card = WARFARE

    @step
    def resolve(self, game: Game) -> Next:
        activated = [system for system in game.systems if is_activated(game, self.player, system)]
        system = self.choose(_("Take back which command counter?"), activated)
        game.systems[system].counters.remove(self.player)
        game.players[self.player].counters[Pool.COMMAND] += 1
        game.log(_("{player} takes back the command counter in {system}.", player=self.player, system=system))
        return None


class Patrolling(Ability, abstract=True):
    """Sends some of its `patrol_ships` to adjacent systems. List it first."""

    @abstractmethod
    def patrol_ships(self, game: Game) -> list[Unit]: ...

    def destinations(self, game: Game, ship: Unit) -> list[Position]:
        return [system for system in lanes_of(game, self.player)[ship.system] if is_empty(game, system)]

    @step
    def resolve(self, game: Game) -> Next:
        groups = Groups(game, self.patrol_ships(game))
        patrols = self._patrols(groups, self.ask(self._question(game, groups)))
        for system, ships in patrols.items():
            units = count_kinds(ships)
            game.log(_("{player} sends {units} to {system}.", player=self.player, units=units, system=system))
            relocate(game, ships, system)
            place_spare_counter(game, self.player, system)

        return [Arrival(player=self.player, system=system, ships=ids_of(ships)) for system, ships in patrols.items()]

    @staticmethod
    def _patrols(groups: Groups, chosen: Mapping[tuple[str, Position], int]) -> dict[Position, list[Unit]]:
        left = {name: list(ships) for name, ships in groups.items()}
        patrols: dict[Position, list[Unit]] = {}
        for name, system in Counter(chosen).elements():
            if left[name]:
                patrols.setdefault(system, []).append(left[name].pop())

        return patrols

    def _question(self, game: Game, groups: Groups) -> Allocate[tuple[str, Position]]:
        def too_much(chosen: Mapping[tuple[str, Position], int]) -> Refusal | None:
            patrols, spare = self._patrols(groups, chosen), spare_counters(game, self.player)
            if sum(map(len, patrols.values())) < sum(chosen.values()):
                return Refusal(_("A ship goes to one system only."), Rule.MOVEMENT)

            if sum(not is_activated(game, self.player, system) for system in patrols) > spare:
                reason = _("You have only {units} left.", units={"command_counter": spare})
                return Refusal(reason, Rule.COMMAND_COUNTERS)

            return next(filter(None, (over_supply(game, self.player, *patrol) for patrol in patrols.items())), None)

        options = [
            Option(f"{name}/{to}", (name, to), _("{unit} to {system}", unit=name, system=to), most=len(ships))
            for name, ships in groups.items()
            for to in self.destinations(game, ships[0])
        ]
        return Allocate(
            seat=self.player,
            topic=Topic.PATROL,
            prompt=_("Send up to {most} ships on patrol", most=PATROL_SHIPS),
            rule=Rule.MOVEMENT,
            options=options,
            most=PATROL_SHIPS,
            too_much=too_much,
            decline=_("Move nothing"),
            suggestion={option.id: 1 for option in options[:1]},
        )


class WarfareSecondary(Patrolling, Secondary):
    card = WARFARE

    def is_possible(self, game: Game) -> bool:
        return any(self.destinations(game, ship) for ship in self.patrol_ships(game))

    def patrol_ships(self, game: Game) -> list[Unit]:
        """They may leave an activated system."""
        return of_kind(game.units_of(self.player), UnitKind.CRUISER, UnitKind.DESTROYER)

    def destinations(self, game: Game, ship: Unit) -> list[Position]:
        return [system for system in super().destinations(game, ship) if not is_home(game, system)]
