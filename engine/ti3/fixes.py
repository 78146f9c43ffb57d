"""What an admin can set right by hand. A fix triggers no ability, and leaves a position that the rules allow."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from pydantic import TypeAdapter

from data.ti3 import PLANETS, CardId, PlanetId, Pool, UnitKind
from engine.core.drawing import draw_cards
from engine.core.procedure import Interruption
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.action_phase import Turn
from engine.ti3.rules.command_counters import spare_counters
from engine.ti3.rules.leaders import kill
from engine.ti3.rules.limits import KeepLimits
from engine.ti3.rules.routes import IMPENETRABLE
from engine.ti3.rules.strategy_phase import Pick
from engine.ti3.rules.trade import break_agreement, partners_of
from engine.ti3.rules.trade_goods import trade_supply
from engine.ti3.rules.units import SHIPS, cargo_of, count_kinds, in_reinforcements, reinforce, sheet_of
from engine.ti3.rules.victory import goal_of, win
from engine.ti3.state import Game, Unit


class Deed(StrEnum):
    ADD = auto()
    REMOVE = auto()
    DAMAGE = auto()
    REPAIR = auto()


@dataclass(frozen=True)
class Fix:
    def carry_out(self, game: Game) -> None:
        # Whatever else is under way has counted on the table as it is.
        if not isinstance(game.stack[-1], Turn | Pick):
            raise Refusal(_("That can be fixed between two actions, or while a strategy card is being picked."))

        self.alter(game)
        game.stack.append(Interruption(queue=[KeepLimits()]))

    def alter(self, game: Game) -> None:
        raise NotImplementedError

    def written(self) -> str:
        return f"{type(self).__name__} {TypeAdapter(type(self)).dump_json(self).decode()}"

    @classmethod
    def read(cls, written: str) -> "Fix":
        name, _space, fields = written.partition(" ")
        kind = next(kind for kind in cls.__subclasses__() if kind.__name__ == name)
        return TypeAdapter(kind).validate_json(fields)


@dataclass(frozen=True)
class SetPoints(Fix):
    player: Seat
    points: int

    def carry_out(self, game: Game) -> None:
        """At any moment."""
        if game.players[self.player].points != self.points:
            game.players[self.player].points = self.points
            game.log(_("Victory points of {player}: {number}.", player=self.player, number=self.points))
            if self.points >= goal_of(game):
                win(game, self.player)


@dataclass(frozen=True)
class SetGoods(Fix):
    player: Seat
    goods: int

    def alter(self, game: Game) -> None:
        player = game.players[self.player]
        if self.goods > (most := player.trade_goods + trade_supply(game)):
            raise Refusal(_("The supply allows {most} at most.", most=most))

        if player.trade_goods != self.goods:
            player.trade_goods = self.goods
            game.log(_("Trade goods of {player}: {number}.", player=self.player, number=self.goods))


@dataclass(frozen=True)
class SetCounters(Fix):
    player: Seat
    counters: dict[Pool, int]

    def alter(self, game: Game) -> None:
        held = game.players[self.player].counters
        wanted = held | self.counters
        if sum(wanted.values()) > (most := sum(held.values()) + spare_counters(game, self.player)):
            raise Refusal(_("The supply allows {most} at most.", most=most))

        for pool in Pool:
            if held[pool] != wanted[pool]:
                held[pool] = wanted[pool]
                game.log(_("{player}, {pool}: {number}.", player=self.player, pool=pool, number=held[pool]))


@dataclass(frozen=True)
class SetActivation(Fix):
    player: Seat
    system: Position
    is_there: bool

    def alter(self, game: Game) -> None:
        counters = game.systems[self.system].counters
        if self.is_there and self.player not in counters:
            if not spare_counters(game, self.player):
                raise Refusal(_("The supply allows {most} at most.", most=0))

            counters.append(self.player)
            game.log(_("A counter of {player} goes into {system}.", player=self.player, system=self.system))
        elif not self.is_there and self.player in counters:
            counters.remove(self.player)
            game.log(_("The counter of {player} leaves {system}.", player=self.player, system=self.system))


@dataclass(frozen=True)
class SetPlanet(Fix):
    planet: PlanetId
    owner: Seat | None
    exhausted: bool

    def alter(self, game: Game) -> None:
        card = game.planets[self.planet]
        if card.owner != self.owner:
            if any(unit.owner != self.owner for unit in game.units_on(self.planet)):
                raise Refusal(_("Remove the units on {planet} first.", planet=self.planet))

            has_leader = any(leader.planet == self.planet for leader in game.leaders.values())
            if has_leader or card.domain_counters or self.planet in {*game.unexplored, *game.buried}:
                raise Refusal(_("{planet} has a counter or a leader that only a landing settles.", planet=self.planet))

            card.owner = self.owner
            game.log(_("{planet} now belongs to {owner}.", planet=self.planet, owner=self.owner or _("nobody")))

        if card.exhausted != (exhausted := self.exhausted and card.owner is not None):
            card.exhausted = exhausted
            state = _("exhausted") if exhausted else _("refreshed")
            game.log(_("{planet} is now {state}.", planet=self.planet, state=state))


@dataclass(frozen=True)
class SetTechnology(Fix):
    player: Seat
    card: CardId
    is_owned: bool

    def alter(self, game: Game) -> None:
        owned = game.players[self.player].technologies
        if self.is_owned and self.card not in owned:
            if game.box.technologies[self.card].race not in (None, self.player):
                raise Refusal(_("{card} belongs to another race.", card=self.card))

            owned.append(self.card)
            game.log(_("{player} now has {card}.", player=self.player, card=self.card))
        elif not self.is_owned and self.card in owned:
            owned.remove(self.card)
            game.log(_("{player} no longer has {card}.", player=self.player, card=self.card))


@dataclass(frozen=True)
class EndAgreement(Fix):
    player: Seat
    partner: Seat

    def alter(self, game: Game) -> None:
        if self.partner in partners_of(game, self.player):
            break_agreement(game, self.player, self.partner)


@dataclass(frozen=True)
class DealActionCard(Fix):
    player: Seat

    def alter(self, game: Game) -> None:
        if drawn := draw_cards(game, self.player, game.action_deck):
            game.players[self.player].action_cards += drawn
            game.log(_("{player} is dealt an action card.", player=self.player))


@dataclass(frozen=True)
class ChangeUnits(Fix):
    deed: Deed
    player: Seat
    units: dict[UnitKind, int]
    place: str
    """A planet, or the space of a system."""

    def alter(self, game: Game) -> None:
        if self.deed is Deed.ADD:
            for kind, count in self.units.items():
                self._check_room(game, kind, count)
                reinforce(game, self.player, kind, self.place, count)
            return

        units = list(self._chosen(game))
        if self.deed is Deed.REMOVE:
            self._remove(game, units)
            return

        for unit in units:
            unit.damaged = self.deed is Deed.DAMAGE
        state = _("damaged") if self.deed is Deed.DAMAGE else _("repaired")
        game.log(
            _(
                "{player}, {place}: {units} {state}.",
                player=self.player,
                place=self.place,
                units=count_kinds(units),
                state=state,
            )
        )

    def _check_room(self, game: Game, kind: UnitKind, count: int) -> None:
        if (left := in_reinforcements(game, self.player, kind, count)) < count:
            raise Refusal(_("The supply allows {most} at most.", most=left))

        if (kind in SHIPS) == (self.place in game.planets):
            raise Refusal(_("Ships go into a system, named by its position, and all else onto a planet."))

        if kind in SHIPS:
            system = Position(self.place)
            others = [unit for unit in game.units_in(system) if unit.owner != self.player and not unit.planet]
            is_barred = bool(others) or game.systems[system].tile.anomaly in IMPENETRABLE
        else:
            planet = PlanetId(self.place)
            is_barred = game.planets[planet].owner != self.player or PLANETS[planet].trade_station

        if is_barred:
            raise Refusal(_("{player} cannot have units at {place}.", player=self.player, place=self.place))

    def _chosen(self, game: Game) -> Iterator[Unit]:
        """Of ships that are alike, those that carry least."""
        there = [unit for unit in game.units_of(self.player) if (unit.planet or unit.system) == self.place]
        if self.deed is not Deed.REMOVE:
            there = [
                each for each in there if sheet_of(game, each).sustains and each.damaged == (self.deed is Deed.REPAIR)
            ]

        for kind, count in self.units.items():
            alike = sorted((unit for unit in there if unit.kind is kind), key=lambda unit: len(cargo_of(game, unit)))
            if len(alike) < count:
                raise Refusal(
                    _("That can be done to only {units} at {place}.", units={kind: len(alike)}, place=self.place)
                )

            yield from alike[:count]

    def _remove(self, game: Game, units: list[Unit]) -> None:
        lost = {each.id: each for unit in units for each in (unit, *cargo_of(game, unit))}
        for leader in [leader for leader in game.leaders.values() if leader.aboard in lost]:
            kill(game, leader)
        for unit in lost:
            del game.units[unit]

        gone = count_kinds(lost.values())
        game.log(
            _(
                "{player}, {place}: {units} {state}.",
                player=self.player,
                place=self.place,
                units=gone,
                state=_("removed"),
            )
        )
