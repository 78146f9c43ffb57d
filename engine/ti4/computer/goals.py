"""The objectives that a computer player works towards."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from math import inf

from data.ti4 import CardId, PlanetId, UnitKind
from engine.core.copying import duplicate, model_with
from engine.core.question import Seat
from engine.core.standstill import CROSS_CHECKING, Stale
from engine.core.table import Moment
from engine.hexes import Position
from engine.ti4.rules.objectives import Asset, Patrol, Requirement, requirement_of
from engine.ti4.rules.payment import Currency
from engine.ti4.rules.roles import is_ship
from engine.ti4.rules.trade_goods import TRADE_GOOD
from engine.ti4.rules.units import with_sheets
from engine.ti4.state import Game, Unit, UnitId

POINT = 10
"""What a victory point is worth. All values of the computer players are in resources."""

COMMAND_TOKEN = "command_token"

PRICES: dict[str, tuple[str, int]] = {
    "erect_a_monument": (Currency.RESOURCES, 8),
    "sway_the_council": (Currency.INFLUENCE, 8),
    "negotiate_trade_routes": (TRADE_GOOD, 5),
    "lead_from_the_front": (COMMAND_TOKEN, 3),
    "found_a_golden_age": (Currency.RESOURCES, 16),
    "manipulate_galactic_law": (Currency.INFLUENCE, 16),
    "centralize_galactic_trade": (TRADE_GOOD, 10),
    "galvanize_the_people": (COMMAND_TOKEN, 6),
}
"""The objectives that are saved up for. All others are judged by trying changes out on a copy of the board."""

Differences = Mapping[Asset, Hashable]
"""What tells a board that is tried out from the real one."""


@cache
def _assets(counted: Asset) -> list[Asset]:
    return list(counted)


@dataclass
class Goals:
    view: Game
    seat: Seat
    _tried: dict[Hashable, float] = field(default_factory=dict)

    @cached_property
    def open(self) -> list[CardId]:
        sheet = self.view.players[self.seat]
        return [card for card in (*self.view.objectives, *sheet.secrets) if card not in sheet.scored]

    @cached_property
    def _requirements(self) -> dict[CardId, Requirement]:
        cards = [card for card in self.open if card not in PRICES]
        return {card: requirement for card in cards if (requirement := requirement_of(self.view, card))}

    @cached_property
    def _on_the_board(self) -> dict[CardId, list[Asset]]:
        return {card: _assets(each.counts) for card, each in self._requirements.items() if not isinstance(each, Patrol)}

    @cached_property
    def _counts_units(self) -> bool:
        return any(Asset.UNITS in counted for counted in self._on_the_board.values())

    @cached_property
    def _stations(self) -> dict[CardId, set[Position]]:
        """They are taken to stay where they are, so a patrol needs no board to be tried out."""
        patrols = {card: each for card, each in self._requirements.items() if isinstance(each, Patrol)}
        return {card: set(patrol.stations(self.view, self.seat)) for card, patrol in patrols.items()}

    @cached_property
    def _fleets(self) -> dict[UnitId, Position]:
        return {unit.id: unit.system for unit, sheet in with_sheets(self.view, self.seat) if sheet.is_ship}

    def _gain_from_stationing(self, ships: Mapping[UnitId, Position]) -> float:
        before, after = set(self._fleets.values()), set((self._fleets | dict(ships)).values())
        gain = 0.0
        for card, stations in self._stations.items():
            had, has = len(before & stations), len(after & stations)
            if has != had:
                gain += self._worth(card, has) - self._worth(card, had)

        return gain

    def most_from_ships_in(self, system: Position) -> float:
        """Whichever ships go there. Where it would take a board to tell, there is no limit."""
        if self._counts_units:
            return inf

        gain = 0.0
        for card, stations in self._stations.items():
            if system in stations:
                had = len(stations.intersection(self._fleets.values()))
                gain += self._worth(card, had + 1) - self._worth(card, had)

        return gain

    @cached_property
    def _present(self) -> float:
        return self._prospects(lambda: self.view, {})

    def _prospects(self, lay_out: Callable[[], Game], differences: Differences) -> float:
        """The board is laid out only for a case that has not been tried yet."""
        prospects, board = 0.0, None
        for card, counted in self._on_the_board.items():
            case = (card, *map(differences.get, counted))
            if case not in self._tried or CROSS_CHECKING.get():
                board = board or lay_out()
                prospect = self._prospect(board, card)
                if self._tried.setdefault(case, prospect) != prospect:
                    raise Stale(f"{card} depends on more than it counts")

            prospects += self._tried[case]

        return prospects

    def _prospect(self, board: Game, card: CardId) -> float:
        with board.standstill():
            return self._worth(card, self._requirements[card].progress(board, self.seat))

    def _worth(self, card: CardId, have: int) -> float:
        """The nearer an objective, the more each step counts, and the last step counts most."""
        need = self._requirements[card].needed
        return self.view.box.objectives[card].points * POINT * (1 if have >= need else 0.65 * (have / need) ** 1.5)

    def _gain(self, differences: Differences, lay_out: Callable[[], Game]) -> float:
        return self._prospects(lay_out, differences) - self._present

    def _board(self, **changes: object) -> Game:
        return model_with(Game, {**vars(self.view), "now": Moment(), **changes})

    def gain_from_taking(self, system: Position, ships: Sequence[Unit], planets: Sequence[PlanetId]) -> float:
        def lay_out() -> Game:
            moved = {ship.id: duplicate(ship) for ship in ships}
            for ship in moved.values():
                ship.system = system

            taken = {planet: duplicate(self.view.planets[planet]) for planet in planets}
            for card in taken.values():
                card.owner = self.seat

            return self._board(units=self.view.units | moved, planets=self.view.planets | taken)

        move = (system, *[ship.id for ship in ships]) if ships else None
        gain = self._gain({Asset.UNITS: move, Asset.PLANETS: tuple(planets) or None}, lay_out)
        if move and self._stations:
            gain += self._gain_from_stationing({ship.id: system for ship in ships if ship.id in self._fleets})

        return gain

    def gain_from_building(self, kind: UnitKind, system: Position, planet: PlanetId | None = None) -> float:
        built = Unit(id=UnitId(0), owner=self.seat, kind=kind, system=system, planet=planet)
        differences = dict.fromkeys((Asset.UNITS, Asset.PIECES), (kind, system, planet))
        gain = self._gain(differences, lambda: self._board(units=self.view.units | {built.id: built}))
        if self._stations and is_ship(self.view, built):
            gain += self._gain_from_stationing({built.id: system})

        return gain

    def gain_from_researching(self, technology: CardId) -> float:
        sheet = self.view.players[self.seat]
        learned = replace(sheet, technologies=[*sheet.technologies, technology])
        players = self.view.players | {self.seat: learned}
        return self._gain({Asset.TECHNOLOGIES: technology}, lambda: self._board(players=players))
