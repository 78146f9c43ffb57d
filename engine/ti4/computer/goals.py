"""The objectives that a computer player works towards."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from data.ti4 import CardId, Phase, PlanetId, UnitKind
from engine.core.copying import duplicate, model_with
from engine.core.question import Seat
from engine.core.standstill import CROSS_CHECKING, Stale
from engine.core.table import Moment
from engine.hexes import Position
from engine.ti4.rules.objectives import Asset, counted_for, progress
from engine.ti4.rules.payment import Currency
from engine.ti4.rules.trade_goods import TRADE_GOOD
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
    def _on_the_board(self) -> dict[CardId, list[Asset]]:
        printed = self.view.box.objectives
        cards = [card for card in self.open if card not in PRICES and printed[card].phase is Phase.STATUS]
        return {card: list(counted_for(self.view, card)) for card in cards}

    @cached_property
    def _present(self) -> float:
        return self._prospects(self.view, {})

    def _prospects(self, board: Game, differences: Differences) -> float:
        prospects = 0.0
        for card, counted in self._on_the_board.items():
            case = (card, *[differences.get(asset) or None for asset in counted])
            if case not in self._tried:
                self._tried[case] = self._prospect(board, card)
            elif CROSS_CHECKING.get() and self._tried[case] != self._prospect(board, card):
                raise Stale(f"{card} depends on more than it counts")

            prospects += self._tried[case]

        return prospects

    def _prospect(self, board: Game, card: CardId) -> float:
        """The nearer an objective, the more each step counts, and the last step counts most."""
        have, need = progress(board, self.seat, card) or (0, 1)
        return board.box.objectives[card].points * POINT * (1 if have >= need else 0.65 * (have / need) ** 1.5)

    def _gain(self, differences: Differences, **changes: object) -> float:
        if not self._on_the_board:
            return 0

        board = model_with(Game, {**vars(self.view), "now": Moment(), **changes})
        with board.standstill():
            return self._prospects(board, differences) - self._present

    def gain_from_taking(self, system: Position, ships: Iterable[Unit], planets: Iterable[PlanetId]) -> float:
        moved = {ship.id: duplicate(ship) for ship in ships}
        for ship in moved.values():
            ship.system = system

        taken = {planet: replace(self.view.planets[planet], owner=self.seat) for planet in planets}
        differences = {Asset.UNITS: (system, *moved) if moved else None, Asset.PLANETS: tuple(taken)}
        return self._gain(differences, units=self.view.units | moved, planets=self.view.planets | taken)

    def gain_from_building(self, kind: UnitKind, system: Position, planet: PlanetId | None = None) -> float:
        built = Unit(id=UnitId(0), owner=self.seat, kind=kind, system=system, planet=planet)
        return self._gain({Asset.UNITS: (kind, system, planet)}, units=self.view.units | {built.id: built})

    def gain_from_researching(self, technology: CardId) -> float:
        sheet = self.view.players[self.seat]
        learned = replace(sheet, technologies=[*sheet.technologies, technology])
        return self._gain({Asset.TECHNOLOGIES: technology}, players=self.view.players | {self.seat: learned})
