"""Everything that lies on the table in a game of Twilight Imperium 3."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, ClassVar, NewType

from pydantic import AfterValidator, Field

from data.player_colours import Colour as PlayerColour
from data.ti3 import TILES, Box, CardId, Facility, LeaderKind, Phase, PlanetId, Pool, Rule, TileId, UnitKind, Wormhole
from data.ti3.components import Objective, Tile
from engine.core.abilities.repertoire import Repertoire
from engine.core.abilities.table import AbilityTable
from engine.core.decks import Deck
from engine.core.edition import Edition
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.core.registry import Registry
from engine.core.table import Dialogue
from engine.core.visibility import FaceDown, InHand, Public, Shown
from engine.hexes import Position
from engine.ti3.editions import box_of, playable

UnitId = NewType("UnitId", int)
LeaderId = NewType("LeaderId", str)

MECATOL_REX = PlanetId("mecatol_rex")
IMPERIUM_REX = CardId("imperium_rex")

NEUTRAL = Seat("neutral")
"""Owns the units that belong to no player. It is not among the `players`, and is never asked anything."""


@dataclass(slots=True, kw_only=True)
class Unit:
    id: Public[UnitId]
    owner: Public[Seat]
    kind: Public[UnitKind]
    system: Public[Position]
    planet: Public[PlanetId | None] = None
    aboard: Public[UnitId | None] = None
    """The ship that troops or a PDS ride. Fighters are always in space."""
    damaged: Public[bool] = False
    built_in: Public[int] = 0
    """The round in which it came into play."""


@dataclass(slots=True, kw_only=True)
class Leader:
    """On a planet, aboard a ship, or a captive. One who is killed leaves the game."""

    id: Public[LeaderId]
    owner: Public[Seat]
    kind: Public[LeaderKind]
    planet: Public[PlanetId | None] = None
    aboard: Public[UnitId | None] = None
    captor: Public[Seat | None] = None


@dataclass(slots=True, kw_only=True)
class System:
    tile_id: Public[TileId]
    counters: Public[list[Seat]] = field(default_factory=list)
    wormhole_counters: Public[list[Wormhole]] = field(default_factory=list)
    mines: Public[list[Seat]] = field(default_factory=list)
    """The owner of each."""

    @property
    def tile(self) -> Tile:
        return TILES[self.tile_id]


@dataclass(slots=True, kw_only=True)
class PlanetCard:
    system: Public[Position]
    owner: Public[Seat | None] = None
    exhausted: Public[bool] = False
    taken_in: Public[int] = 0
    """The round in which it last changed hands."""
    annexed_in: Public[int | None] = None
    spared_in: Public[int | None] = None
    """The round in which a diplomat last kept invaders away."""
    facility: Public[Facility | None] = None
    artifact: Public[CardId | None] = None
    domain_counters: Public[list[CardId]] = field(default_factory=list)
    """Those that lie face up, in the order in which a landing meets them."""


@dataclass(slots=True, kw_only=True)
class Player:
    """A seat is named after its race."""

    home: Public[Position]
    counters: Public[dict[Pool, int]]
    colour: Public[PlayerColour]
    points: Public[int] = 0
    trade_goods: Public[int] = 0
    abilities: Public[list[CardId]] = field(default_factory=list)
    """The race abilities that they have now."""
    technologies: Public[list[CardId]] = field(default_factory=list)
    strategy_cards: Public[list[CardId]] = field(default_factory=list)
    former_cards: Public[list[CardId]] = field(default_factory=list)
    """The strategy cards of the round before."""
    scored: Public[list[CardId]] = field(default_factory=list)
    used: Public[list[CardId]] = field(default_factory=list)
    """The abilities that work once a round, and have."""
    domain_counters: Public[list[CardId]] = field(default_factory=list)
    """Those that they have taken from planets to keep."""
    high_alert: Public[Position | None] = None
    political_cards_spent: Public[int] = 0
    """In place of trade goods. They have yet to say which."""
    passed: Public[bool] = False
    eliminated: Public[bool] = False

    action_cards: InHand[list[CardId]] = field(default_factory=list)
    political_cards: InHand[list[CardId]] = field(default_factory=list)
    secrets: InHand[list[CardId]] = field(default_factory=list)
    looking_at: InHand[list[CardId]] = field(default_factory=list)
    """Cards that they have taken from a deck in order to choose among them."""
    tiles: InHand[list[TileId]] = field(default_factory=list)
    probed: Shown[dict[PlanetId, CardId]] = field(default_factory=dict)
    """The face-down domain counters that they have seen."""


@dataclass(slots=True, kw_only=True)
class Agreement:
    contracts: Public[dict[Seat, int]]
    """The value of the contract that each of the two has handed over."""
    turn: Public[int] = 0
    """It pays nothing in the turn in which it is made."""

    def partner_of(self, player: Seat) -> Seat:
        return next(seat for seat in self.contracts if seat != player)


@dataclass(slots=True, kw_only=True)
class EnactedLaw:
    card: Public[CardId]
    owner: Public[Seat | None] = None
    elected: Public[tuple[str, ...]] = ()
    since: Public[int] = 0
    """The round in which it was passed."""


class FeatKind(StrEnum):
    BATTLE_WON = auto()
    INVASION_WON = auto()
    PLANET_TAKEN = auto()
    DOCK_DESTROYED = auto()
    LAST_DOCK_TAKEN = auto()


@dataclass(slots=True, kw_only=True)
class Feat:
    """What a player has done in this round, as objectives ask about it."""

    kind: Public[FeatKind]
    player: Public[Seat]
    against: Public[Seat | None]
    system: Public[Position]
    planet: Public[PlanetId | None] = None
    strength: Public[int] = 0
    """The ships or troops that the opponent had as the battle began."""


class Game(AbilityTable):
    registry: ClassVar[Registry] = Registry(__package__)
    repertoire: ClassVar[Repertoire] = Repertoire()
    turn_rule: ClassVar[str] = Rule.ACTION_PHASE
    ability_rule: ClassVar[str] = Rule.ABILITIES
    public_types: ClassVar[tuple[object, ...]] = (Position, PlanetId, UnitId, LeaderId, UnitKind, Pool)

    edition: Public[Annotated[Edition, AfterValidator(playable)]] = Field(frozen=True)
    players: Public[dict[Seat, Player]]
    """In clockwise order."""
    speaker: Public[Seat]

    phase: Public[Phase] = Phase.SETUP
    turns: Public[int] = 0
    active_player: Public[Seat | None] = None

    systems: Public[dict[Position, System]] = Field(default_factory=dict)
    planets: Public[dict[PlanetId, PlanetCard]] = Field(default_factory=dict)
    units: Public[dict[UnitId, Unit]] = Field(default_factory=dict)
    units_made: Public[int] = 0
    leaders: Public[dict[LeaderId, Leader]] = Field(default_factory=dict)

    unexplored: FaceDown[dict[PlanetId, CardId]] = Field(default_factory=dict)
    """Domain counters."""
    buried: FaceDown[dict[PlanetId, CardId]] = Field(default_factory=dict)
    """Artifact counters."""
    uncharted: FaceDown[dict[Position, TileId]] = Field(default_factory=dict)
    """Tiles, while the galaxy is being built."""
    boxed: FaceDown[list[str]] = Field(default_factory=list)
    """The counters and tiles that have gone back into the box unseen."""

    bonus_counters: Public[dict[CardId, int]] = Field(default_factory=dict)
    played_strategy_cards: Public[list[CardId]] = Field(default_factory=list)
    agreements: Public[list[Agreement]] = Field(default_factory=list)
    feats: Public[list[Feat]] = Field(default_factory=list)

    action_deck: Public[Deck] = Field(default_factory=lambda: Deck(name="action cards"))
    political_deck: Public[Deck] = Field(default_factory=lambda: Deck(name="political cards"))
    laws: Public[list[EnactedLaw]] = Field(default_factory=list)
    on_the_table: Public[list[CardId]] = Field(default_factory=list)
    """Face up and in no pile, such as the agenda that is being voted on."""
    objectives: Public[list[CardId]] = Field(default_factory=list)
    special_objectives: Public[dict[CardId, Seat]] = Field(default_factory=dict)
    """With whoever holds each."""
    objective_deck: FaceDown[list[CardId]] = Field(default_factory=list)
    set_aside: FaceDown[list[CardId]] = Field(default_factory=list)
    """The objectives that have gone back into the box unseen."""

    @cached_property
    def box(self) -> Box:
        return box_of(self.edition)

    @property
    def seats(self) -> list[Seat]:
        """Those still in the game, clockwise."""
        return [seat for seat, player in self.players.items() if not player.eliminated]

    def clockwise_from(self, first: Seat) -> list[Seat]:
        table = list(self.players)
        start = table.index(first)
        return [seat for seat in table[start:] + table[:start] if not self.players[seat].eliminated]

    def others(self, seat: Seat) -> list[Seat]:
        """Clockwise from this player's left."""
        return [other for other in self.clockwise_from(seat) if other != seat]

    def add_system(self, position: Position, tile: TileId) -> None:
        self.systems[position] = System(tile_id=tile)
        self.planets |= {planet: PlanetCard(system=position) for planet in TILES[tile].planets}

    def units_of(self, seat: Seat, kind: UnitKind | None = None) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.owner == seat and kind in (None, unit.kind)]

    def units_in(self, system: Position, seat: Seat | None = None) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.system == system and seat in (None, unit.owner)]

    def units_on(self, planet: PlanetId, seat: Seat | None = None) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.planet == planet and seat in (None, unit.owner)]

    def planets_of(self, seat: Seat) -> list[PlanetId]:
        return [planet for planet, card in self.planets.items() if card.owner == seat]

    def planets_in(self, system: Position, seat: Seat | None = None) -> list[PlanetId]:
        return [planet for planet in self.systems[system].tile.planets if seat in (None, self.planets[planet].owner)]

    def law(self, card: CardId) -> EnactedLaw | None:
        return next((law for law in self.laws if law.card == card), None)

    def cards_in_hand(self, seat: Seat) -> list[CardId]:
        return self.players[seat].action_cards

    def dealing(self) -> Hashable:
        return self.box

    def holdings(self) -> list[object]:
        holdings: list[object] = [self.box, self.speaker]
        for seat, player in self.players.items():
            holdings += seat, player.eliminated, player.abilities, player.technologies, player.strategy_cards
        for law in self.laws:
            holdings += law.card, law.owner

        return holdings

    def back_of(self, card: CardId) -> Hashable:
        printed = self.box.cards.get(card) or TILES.get(TileId(card))
        return printed and (type(printed), printed.stage if isinstance(printed, Objective) else None)

    def dialogue(self, seat: Seat, kind: Dialogue) -> Procedure:
        # Looked up by name, as when a game is loaded: the rules import the state, not the reverse.
        dialogue: Procedure = self.registry[kind.title()](player=seat)
        return dialogue
