"""6. Warfare II."""

from collections import Counter
from collections.abc import Mapping

from data.ti3 import CardId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Choose, Option, Refusal, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.arrival import Arrival
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.command_counters import is_activated
from engine.ti3.rules.geography import controls, lanes_of
from engine.ti3.rules.limits import capacity_used, fighter_room, over_supply
from engine.ti3.rules.movement import Movement
from engine.ti3.rules.retreat import Retreat
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.routes import Mobility, is_mobile
from engine.ti3.rules.status_phase import StatusPhase
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.rules.units import SHIPS, Groups, cargo_of, count_kinds, ids_of, of_kind, relocate, sheet_of
from engine.ti3.sources import TableRule
from engine.ti3.state import Game, Unit
from engine.ti3.topics import Topic

WARFARE_II = CardId("warfare_ii")
SHIPS_MOVED = 2

Convoys = dict[Position, list[Unit]]


class WarfareIIPrimary(Primary):
    card = WARFARE_II

    @step
    def resolve(self, game: Game) -> Next:
        ships = Counter(ship.system for ship in of_kind(game.units_of(self.player), *SHIPS))
        system = self.choose(_("Choose a system"), sorted(game.systems, key=lambda each: -ships[each]))
        for player in game.players.values():
            player.high_alert = None

        game.players[self.player].high_alert = system
        game.log(_("{player} is on high alert in {system}.", player=self.player, system=system))
        return None


class HighAlert(TableRule):
    card = WARFARE_II
    window = When(StatusPhase)

    def applies(self, game: Game, _phase: StatusPhase) -> bool:
        return any(player.high_alert for player in game.players.values())

    @step
    def resolve(self, game: Game) -> Next:
        for player in game.players.values():
            player.high_alert = None
        return None

    @staticmethod
    def covers(game: Game, unit: Unit) -> bool:
        return unit.kind in SHIPS and unit.owner in game.players and game.players[unit.owner].high_alert == unit.system

    @modifies
    def speed_up(self, game: Game, mobility: Mobility) -> None:
        if self.covers(game, mobility.ship) and is_mobile(game, mobility.ship):
            mobility.move += 1

    @modifies
    def sharpen(self, game: Game, power: Firepower) -> None:
        if power.cause is Cause.SPACE_BATTLE and self.covers(game, power.unit):
            power.bonus += 1


class HighAlertFollows(TableRule):
    card = WARFARE_II
    for_each_player = True
    window = After(Movement), After(Retreat)

    def applies(self, game: Game, event: Movement | Retreat) -> bool:
        return event.player == self.player and bool(self._destinations(game, event))

    @step
    def resolve(self, game: Game) -> Next:
        systems = self._destinations(game, game.find(Retreat) or game.within(Movement))
        question = Choose(
            seat=self.player,
            topic=Topic.HIGH_ALERT,
            prompt=_("Does the High Alert token go with your ships?"),
            rule=Rule.MOVEMENT,
            options=named(systems),
            decline=_("Leave it as it is"),
            suggestion=dict.fromkeys(systems[:1], 1),
            incidental=True,
        )
        if system := self.pick_or_decline(question):
            game.players[self.player].high_alert = system
            game.log(_("{player} is on high alert in {system}.", player=self.player, system=system))

        return None

    def _destinations(self, game: Game, event: Movement | Retreat) -> list[Position]:
        ways = [[event.system, event.refuge]] if isinstance(event, Retreat) else event.routes.values()
        return [way[-1] for way in ways if way[0] == game.players[self.player].high_alert != way[-1]]


class WarfareIISecondary(Secondary):
    """Nothing is loaded from a planet. Fighters ride along without counting."""

    card = WARFARE_II

    def is_possible(self, game: Game) -> bool:
        return any(self._destinations(game, ship) for ship in self._ships(game))

    @step
    def resolve(self, game: Game) -> Next:
        groups = Groups(game, self._ships(game))
        convoys = self._convoys(groups, self.ask(self._question(game, groups)))

        gone = [ship for ships in convoys.values() for ship in ships]
        for ships in convoys.values():
            for ship in list(ships):
                escort = self._ask_escort(game, ship, gone)
                ships.extend(escort)
                gone += escort

        for system, ships in convoys.items():
            game.log(
                _("{player} sends {units} to {system}.", player=self.player, units=count_kinds(ships), system=system)
            )
            relocate(game, ships, system)

        return [Arrival(player=self.player, system=system, ships=ids_of(ships)) for system, ships in convoys.items()]

    def _ships(self, game: Game) -> list[Unit]:
        ships = of_kind(game.units_of(self.player), *SHIPS)
        return [ship for ship in ships if is_mobile(game, ship) and not is_activated(game, self.player, ship.system)]

    def _destinations(self, game: Game, ship: Unit) -> list[Position]:
        return [system for system in lanes_of(game, self.player)[ship.system] if controls(game, self.player, system)]

    @staticmethod
    def _convoys(groups: Groups, chosen: Mapping[tuple[str, Position], int]) -> Convoys:
        left, convoys = {name: list(ships) for name, ships in groups.items()}, Convoys()
        for name, system in Counter(chosen).elements():
            if left[name]:
                convoys.setdefault(system, []).append(left[name].pop())

        return convoys

    def _question(self, game: Game, groups: Groups) -> Allocate[tuple[str, Position]]:
        def too_much(chosen: Mapping[tuple[str, Position], int]) -> Refusal | None:
            convoys = self._convoys(groups, chosen)
            bound = {ship.id: system for system, ships in convoys.items() for ship in ships}
            if len(bound) < sum(chosen.values()):
                return Refusal(_("A ship goes to one system only."), Rule.MOVEMENT)

            for system in convoys:
                there = [u for u in game.units_of(self.player) if bound.get(u.aboard or u.id, u.system) == system]
                if refusal := over_supply(game, self.player, system, there):
                    return refusal

            return None

        return Allocate(
            seat=self.player,
            topic=Topic.PATROL,
            prompt=_("Move up to {most} ships into systems that you control", most=SHIPS_MOVED),
            rule=Rule.MOVEMENT,
            options=[
                Option(f"{name}/{to}", (name, to), _("{unit} to {system}", unit=name, system=to), most=len(ships))
                for name, ships in groups.items()
                for to in self._destinations(game, ships[0])
            ],
            most=SHIPS_MOVED,
            too_much=too_much,
            decline=_("Move nothing"),
        )

    def _ask_escort(self, game: Game, ship: Unit, gone: list[Unit]) -> list[Unit]:
        sheet, leaving = sheet_of(game, ship), ids_of(gone)
        staying = [unit for unit in game.units_in(ship.system, self.player) if (unit.aboard or unit.id) not in leaving]
        fighters = of_kind(staying, UnitKind.FIGHTER)[
            : max(0, sheet.capacity - capacity_used(sheet, cargo_of(game, ship)))
        ]
        stranded = min(len(fighters), -fighter_room(game, staying))
        question = Allocate(
            seat=self.player,
            topic=Topic.LOAD,
            about=(str(ship.id),),
            prompt=_("What does {ship} take along?", ship=f"{ship.kind}/{ship.system}"),
            rule=Rule.CAPACITY,
            options=[Option(UnitKind.FIGHTER.value, UnitKind.FIGHTER, most=len(fighters))] if fighters else [],
            decline=_("Nothing"),
            suggestion={UnitKind.FIGHTER.value: stranded} if stranded > 0 else {},
        )
        return fighters[: sum(self.ask(question).values())]
