"""What lies in each system, as plain values: two that are equal are drawn alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from data.player_colours import Colour as PlayerColour
from data.ti3 import PLANETS, Anomaly, Colour, Facility, LeaderKind, PlanetId, UnitKind, Wormhole
from engine.core.question import Seat
from engine.core.text import Text, Wording
from engine.hexes import Position
from engine.ti3.glossary import Names
from engine.ti3.rules.geography import value_of, wormholes_in
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.rules.transfer_action import TransferAction
from engine.ti3.state import NEUTRAL, Game, Unit
from render.galactic.emblems import Emblem
from render.text import legible

LOCALS = Emblem(PlayerColour.BLACK, "?")


class Sign(Enum):
    """What a planet has besides its values."""

    UNEXPLORED = auto()
    DOMAIN = auto()
    BURIED = auto()
    ARTIFACT = auto()
    COLONY = auto()
    REFINERY = auto()
    REFRESH = auto()


class Stack(NamedTuple):
    kind: UnitKind
    units: int
    damaged: int


class Force(NamedTuple):
    owner: Emblem
    stacks: tuple[Stack, ...]
    leaders: tuple[LeaderKind, ...]


class World(NamedTuple):
    planet: PlanetId
    name: str
    resources: int
    influence: int
    specialty: Colour | None
    exhausted: bool
    owner: Emblem | None
    signs: tuple[Sign, ...]
    forces: tuple[Force, ...]


class System(NamedTuple):
    label: str
    anomaly: Anomaly | None = None
    wormholes: tuple[Wormhole, ...] = ()
    worlds: tuple[World, ...] = ()
    fleets: tuple[Force, ...] = ()
    counters: tuple[Emblem, ...] = ()
    mines: tuple[Emblem, ...] = ()
    alerts: tuple[Emblem, ...] = ()
    activated_by: Emblem | None = None
    is_face_down: bool = False

    @property
    def holder(self) -> Emblem | None:
        """The only player with a planet or a ship here."""
        present = {*(world.owner for world in self.worlds), *(fleet.owner for fleet in self.fleets)} - {None, LOCALS}
        return present.pop() if len(present) == 1 else None


def active_systems(view: Game) -> list[Position]:
    if tactical := view.find(TacticalAction):
        return [tactical.system]

    transfer = view.find(TransferAction)
    return list(transfer.systems) if transfer else []


@dataclass(frozen=True)
class Survey:
    """A view, as one reader is shown it. `names` are the players' own, as they typed them."""

    view: Game
    names: Mapping[Seat, str]
    language: str

    @cached_property
    def say(self) -> Wording:
        return Wording(Names(self.view), self.language)

    def name_of(self, seat: Seat) -> str:
        return legible(self.names.get(seat, ""))

    def emblem(self, seat: Seat) -> Emblem:
        if seat == NEUTRAL:
            return LOCALS

        shares_initial = any(other[0] == seat[0] for other in self.view.players if other != seat)
        return Emblem(self.view.players[seat].colour, seat[: 2 if shares_initial else 1].title())

    def systems(self) -> dict[Position, System]:
        face_down = {place: System(place, is_face_down=True) for place in self.view.uncharted}
        return {place: self.system(place) for place in self.view.systems} | face_down

    def system(self, place: Position) -> System:
        view, system = self.view, self.view.systems[place]
        actor = view.active_player if place in active_systems(view) else None
        return System(
            label=place.title(),
            anomaly=system.tile.anomaly,
            wormholes=tuple(wormholes_in(view, place)),
            worlds=tuple(map(self.world, system.tile.planets)),
            fleets=self._forces([unit for unit in view.units_in(place) if unit.planet is None], None),
            counters=tuple(map(self.emblem, system.counters)),
            mines=tuple(map(self.emblem, sorted(system.mines))),
            alerts=tuple(self.emblem(seat) for seat in view.seats if view.players[seat].high_alert == place),
            activated_by=self.emblem(actor) if actor else None,
        )

    def world(self, planet: PlanetId) -> World:
        view, card, value = self.view, self.view.planets[planet], value_of(self.view, planet)
        signs = {
            Sign.UNEXPLORED: planet in view.unexplored,
            Sign.DOMAIN: card.domain_counters,
            Sign.BURIED: planet in view.buried,
            Sign.ARTIFACT: card.artifact,
            Sign.COLONY: card.facility is Facility.COLONY,
            Sign.REFINERY: card.facility is Facility.REFINERY,
            Sign.REFRESH: PLANETS[planet].refresh,
        }
        return World(
            planet=planet,
            name=self.say(Text(PLANETS[planet].name)),
            resources=value.resources,
            influence=value.influence,
            specialty=value.specialty,
            exhausted=card.exhausted,
            owner=self.emblem(card.owner) if card.owner else None,
            signs=tuple(sign for sign, is_there in signs.items() if is_there),
            forces=self._forces(view.units_on(planet), planet),
        )

    def _forces(self, units: Sequence[Unit], planet: PlanetId | None) -> tuple[Force, ...]:
        ships = {unit.id for unit in units}
        leaders = [
            each for each in self.view.leaders.values() if each.aboard in ships or (planet and each.planet == planet)
        ]

        forces = []
        for owner in dict.fromkeys([*(unit.owner for unit in units), *(leader.owner for leader in leaders)]):
            piles = {kind: [unit for unit in units if (unit.owner, unit.kind) == (owner, kind)] for kind in UnitKind}
            stacks = [
                Stack(kind, len(pile), sum(unit.damaged for unit in pile)) for kind, pile in piles.items() if pile
            ]
            own = tuple(leader.kind for leader in leaders if leader.owner == owner)
            forces.append(Force(self.emblem(owner), tuple(stacks), own))

        return tuple(forces)
