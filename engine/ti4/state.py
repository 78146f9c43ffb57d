"""Everything that lies on the table in a game of Twilight Imperium 4."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, ClassVar, NewType, Self

from pydantic import AfterValidator, Field

from data.ti4 import TILES, Box, CardId, Colour, DeckId, Phase, PlanetId, Pool, Rule, Tile, UnitKind, Wormhole
from engine.core.decks import Deck
from engine.core.edition import Edition
from engine.core.formats import Formats, Stamped
from engine.core.procedure import PROCEDURES, Procedure, Record, Saved
from engine.core.question import Seat
from engine.core.table import Dialogue, Table
from engine.hexes import Position
from engine.ti4.editions import POINTS, box_of, playable
from engine.ti4.hyperlanes import Hyperlane
from engine.ti4.migrations import FORMATS

UnitId = NewType("UnitId", int)

HIDDEN = CardId("hidden")
"""Takes the place of a card that the viewer may not see."""

MECATOL_REX = PlanetId("mecatol_rex")


def face_down(cards: list[CardId]) -> list[CardId]:
    return [HIDDEN] * len(cards)


@dataclass(slots=True, kw_only=True)
class Unit:
    """What a game has most of, or reads most often, is a dataclass: that is far lighter than a `Record`."""

    id: UnitId
    owner: Seat
    kind: UnitKind
    system: Position
    planet: PlanetId | None = None
    damaged: bool = False

    def twin(self) -> "Unit":
        return Unit(
            id=self.id, owner=self.owner, kind=self.kind, system=self.system, planet=self.planet, damaged=self.damaged
        )


@dataclass(slots=True, kw_only=True)
class System:
    number: int
    tokens: list[Seat] = field(default_factory=list)
    wormhole_tokens: list[Wormhole] = field(default_factory=list)

    @property
    def tile(self) -> Tile:
        return TILES[self.number]

    def twin(self) -> "System":
        return System(number=self.number, tokens=[*self.tokens], wormhole_tokens=[*self.wormhole_tokens])


@dataclass(slots=True, kw_only=True)
class PlanetCard:
    system: Position
    owner: Seat | None = None
    exhausted: bool = False

    def twin(self) -> "PlanetCard":
        return PlanetCard(system=self.system, owner=self.owner, exhausted=self.exhausted)


class Claim(Record):
    """A secret objective that its holder has fulfilled in the action phase and may score."""

    objective: CardId
    combat: str | None
    turn: int | None = None
    """The turn in which it was fulfilled, if that was its holder's own."""


@dataclass(slots=True, kw_only=True)
class Player:
    """A seat is named after its faction."""

    colour: Colour
    home: Position
    tokens: dict[Pool, int]
    points: int = 0
    trade_goods: int = 0
    commodities: int = 0
    strategy_cards: list[CardId] = field(default_factory=list)
    technologies: list[CardId] = field(default_factory=list)
    exhausted: list[CardId] = field(default_factory=list)
    scored: list[CardId] = field(default_factory=list)
    notes_in_play: list[CardId] = field(default_factory=list)
    """A note's id ends in the seat it comes from: `ceasefire/sol`."""
    passed: bool = False
    eliminated: bool = False

    action_cards: list[CardId] = field(default_factory=list)
    secrets: list[CardId] = field(default_factory=list)
    notes: list[CardId] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    looking_at: list[CardId] = field(default_factory=list)
    """Hidden cards that the player is being shown in order to choose among them."""

    def as_others_see(self) -> "Player":
        return replace(
            self,
            action_cards=face_down(self.action_cards),
            secrets=face_down(self.secrets),
            notes=face_down(self.notes),
            claims=[],
            looking_at=face_down(self.looking_at),
        )


class Law(Record):
    card: CardId
    owner: Seat | None = None
    planet: PlanetId | None = None
    """The planet it is attached to."""
    objective: CardId | None = None
    """The secret objective that it makes public."""
    exhausted: bool = False


class Effect(Record):
    """What an ability has left behind."""

    ability: Saved
    until: int | None
    """The depth in the stack of the procedure it ends with. None if it waits for its follow-up."""


class Ballot(Record):
    outcome: str
    votes: int


class Goods(Record):
    """One side of a transaction."""

    trade_goods: int = 0
    commodities: int = 0
    notes: list[CardId] = Field(default_factory=list)
    action_cards: list[CardId] = Field(default_factory=list)
    vote: Ballot | None = None
    """How the giver will vote on the agenda at hand."""

    def face_down(self) -> "Goods":
        return self.model_copy(update={"notes": face_down(self.notes), "action_cards": face_down(self.action_cards)})


class Offer(Record):
    number: int
    proposer: Seat
    partner: Seat
    gives: Goods
    takes: Goods
    """An action card that is face down here is for the partner to pick."""

    @property
    def voter(self) -> Seat | None:
        """The party whose vote is part of the deal."""
        if self.gives.vote:
            return self.proposer

        return self.partner if self.takes.vote else None

    def seen_by(self, seat: Seat | None) -> "Offer":
        if seat in (self.proposer, self.partner):
            return self

        return self.model_copy(update={"gives": self.gives.face_down(), "takes": self.takes.face_down()})


class Debt(Record):
    """Something owed or promised."""

    number: int
    noted_by: Seat
    debtor: Seat
    creditor: Seat
    words: str
    """As the player typed them."""
    round: int


class ShownCard(Record):
    """A card that its holder has let one other player see. It may have left that hand since."""

    card: CardId
    holder: Seat
    viewer: Seat
    round: int


class LastMove(Record):
    player: Seat
    system: Position
    origins: list[Position] = Field(default_factory=list)
    units: dict[UnitKind, int] = Field(default_factory=dict)


class Game(Table, Stamped):
    turn_rule: ClassVar[str] = Rule.ACTIVE_PLAYER
    formats: ClassVar[Formats] = FORMATS

    format: int = FORMATS.current
    edition: Annotated[Edition, AfterValidator(playable)] = Field(frozen=True)
    players: dict[Seat, Player]
    """In clockwise order."""
    speaker: Seat

    round: int = 0
    phase: Phase = Phase.SETUP
    turns: int = 0
    active_player: Seat | None = None
    active_system: Position | None = None
    last_move: LastMove | None = None
    past_scores: list[dict[Seat, int]] = Field(default_factory=list)
    """Everyone's victory points as each round began."""

    systems: dict[Position, System]
    hyperlanes: dict[Position, Hyperlane] = Field(default_factory=dict)
    planets: dict[PlanetId, PlanetCard]
    units: dict[UnitId, Unit] = Field(default_factory=dict)
    units_made: int = 0
    custodians_taken_by: Seat | None = None

    strategy_cards: dict[CardId, int] = Field(default_factory=dict)
    """The cards that nobody holds, with the trade goods on them."""
    objectives: list[CardId] = Field(default_factory=list)
    unrevealed_objectives: list[CardId] = Field(default_factory=list)
    retired_objectives: list[CardId] = Field(default_factory=list)
    """Objectives that were public for a while."""
    scored_in: list[str] = Field(default_factory=list)
    """The combats of this round in which a player has scored, as `seat:combat`."""
    decks: dict[DeckId, Deck] = Field(default_factory=dict)
    laws: list[Law] = Field(default_factory=list)
    effects: list[Effect] = Field(default_factory=list)

    offers: list[Offer] = Field(default_factory=list)
    offers_made: int = 0
    rebuffed: list[tuple[Seat, Seat]] = Field(default_factory=list)
    """Each proposer whose last offer to a partner was declined, until either of the two makes another."""
    transactions: list[tuple[Seat, Seat]] = Field(default_factory=list)
    """The pairs that have traded in this turn, or over this agenda."""
    note_suspects: dict[CardId, list[Seat]] = Field(default_factory=dict)
    """For each face-down note, everyone who might hold it as far as the table can tell."""
    shown_cards: list[ShownCard] = Field(default_factory=list)
    debts: list[Debt] = Field(default_factory=list)
    debts_noted: int = 0

    @cached_property
    def box(self) -> Box:
        return box_of(self.edition)

    @property
    def goal(self) -> int:
        return POINTS.of(self.edition)

    @property
    def action_deck(self) -> Deck:
        return self.decks[DeckId.ACTION_CARDS]

    @property
    def agenda_deck(self) -> Deck:
        return self.decks[DeckId.AGENDAS]

    @property
    def secret_deck(self) -> Deck:
        return self.decks[DeckId.SECRETS]

    @property
    def seats(self) -> list[Seat]:
        """Those still in the game, clockwise."""
        return [seat for seat, player in self.players.items() if not player.eliminated]

    def others(self, seat: Seat) -> list[Seat]:
        """The other players, clockwise from this one's left."""
        return [other for other in self.clockwise_from(seat) if other != seat]

    def clockwise_from(self, first: Seat) -> list[Seat]:
        table = list(self.players)
        start = table.index(first)
        return [seat for seat in table[start:] + table[:start] if not self.players[seat].eliminated]

    def units_of(self, seat: Seat, kind: UnitKind | None = None) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.owner == seat and kind in (None, unit.kind)]

    def units_in(self, system: Position, seat: Seat | None = None) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.system == system and seat in (None, unit.owner)]

    def ships_in(self, system: Position, seat: Seat | None = None) -> list[Unit]:
        return [unit for unit in self.units_in(system, seat) if unit.kind.is_ship and not unit.planet]

    def units_on(self, planet: PlanetId, seat: Seat | None = None) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.planet == planet and seat in (None, unit.owner)]

    def planets_of(self, seat: Seat) -> list[PlanetId]:
        return [planet for planet, card in self.planets.items() if card.owner == seat]

    def planets_in(self, system: Position, seat: Seat | None = None) -> list[PlanetId]:
        return [planet for planet in self.systems[system].tile.planets if seat in (None, self.planets[planet].owner)]

    def law(self, card: CardId) -> Law | None:
        return next((law for law in self.laws if law.card == card), None)

    def view(self, seat: Seat | None) -> Self:
        return self._cut_down(
            seat,
            players={
                owner: player if owner == seat else player.as_others_see() for owner, player in self.players.items()
            },
            unrevealed_objectives=face_down(self.unrevealed_objectives),
            decks={name: replace(deck, cards=face_down(deck.cards)) for name, deck in self.decks.items()},
            offers=[offer.seen_by(seat) for offer in self.offers],
            shown_cards=[shown for shown in self.shown_cards if seat in (shown.holder, shown.viewer)],
        )

    def dialogue(self, seat: Seat, kind: Dialogue) -> Procedure:
        # Looked up by name, as when a game is loaded: the rules import the state, not the reverse.
        return PROCEDURES[kind.title()].model_validate({"player": seat})

    def note_answer(self, seat: Seat) -> None:
        if seat in self.players and self.players[seat].claims:
            self.stack.append(PROCEDURES["LapseClaims"].model_validate({"player": seat}))
