"""Everything that lies on the table in a game of Twilight Imperium 4."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from random import Random
from typing import Annotated, ClassVar, NewType, TypeAlias

from pydantic import AfterValidator, Field

from data.ti4 import (
    TILES,
    Box,
    CardId,
    Colour,
    DeckId,
    Objective,
    Phase,
    PlanetId,
    Pool,
    Rule,
    Tile,
    UnitKind,
    Wormhole,
)
from engine.core.abilities.repertoire import Repertoire
from engine.core.abilities.table import AbilityTable
from engine.core.decks import Deck
from engine.core.edition import Edition
from engine.core.formats import Formats
from engine.core.procedure import Procedure, Record
from engine.core.question import Seat
from engine.core.registry import Registry
from engine.core.table import Dialogue
from engine.core.visibility import FACE_DOWN, FaceDown, InHand, Owners, Pending, Private, Public, Shown
from engine.hexes import Position
from engine.ti4.deals import Debt, Offer, Promise
from engine.ti4.editions import POINTS, box_of, playable
from engine.ti4.hyperlanes import Hyperlane
from engine.ti4.migrations import FORMATS

UnitId = NewType("UnitId", int)

Dealing: TypeAlias = tuple[Box, tuple[Seat, ...]]
"""The box, and the factions that play with it."""

HIDDEN = CardId(FACE_DOWN)
"""Takes the place of a card that the viewer may not see."""

MECATOL_REX = PlanetId("mecatol_rex")

NEUTRAL = Seat("neutral")
"""Owns the units that belong to no player. It is not among the `players`, and is never asked anything."""

NOWHERE = Position("")
"""Stands for the system of a planet that is only a card. No unit can be there, and nothing is adjacent to it."""


@dataclass(slots=True, kw_only=True)
class Unit:
    """What a game has most of, or reads most often, is a dataclass: that is far lighter than a `Record`."""

    id: Public[UnitId]
    owner: Public[Seat]
    kind: Public[UnitKind]
    system: Public[Position]
    planet: Public[PlanetId | None] = None
    damaged: Public[bool] = False

    def twin(self) -> "Unit":
        return Unit(
            id=self.id, owner=self.owner, kind=self.kind, system=self.system, planet=self.planet, damaged=self.damaged
        )


@dataclass(slots=True, kw_only=True)
class KeptUnit:
    """A piece that is off the board, and not in its owner's reinforcements."""

    owner: Public[Seat]
    kind: Public[UnitKind]
    keeper: Public[Seat]
    card: Public[CardId | None] = None
    """The keeper's card on which it stands. None if it is captured, and on their faction sheet."""


@dataclass(slots=True, kw_only=True)
class System:
    number: Public[int]
    tokens: Public[list[Seat]] = field(default_factory=list)
    wormhole_tokens: Public[list[Wormhole]] = field(default_factory=list)
    planet_tokens: Public[list[PlanetId]] = field(default_factory=list)
    flipped: Public[bool] = False
    """Its tile shows side B."""
    frontier: Public[bool] = False
    found_wormholes: Public[list[Wormhole]] = field(default_factory=list)
    """Tokens that exploring has brought. Unlike the `wormhole_tokens`, nobody moves them."""
    storm: Public[Wormhole | None] = None
    """The side that is up of a wormhole token which turns over when it is used."""
    minor: Public[Seat | None] = None
    """The faction that nobody plays whose home this would be. It counts as no home system."""

    @property
    def wormholes(self) -> list[Wormhole]:
        """Printed, and on tokens."""
        return [*self.tile.wormholes, *self.wormhole_tokens, *self.found_wormholes, *filter(None, [self.storm])]

    @property
    def tile(self) -> Tile:
        if self.minor:
            return _as_no_home(self.number)

        return TILES[self.number].face(flipped=True) if self.flipped else TILES[self.number]


@cache
def _as_no_home(number: int) -> Tile:
    return TILES[number].model_copy(update={"is_home": False})


@dataclass(slots=True, kw_only=True)
class PlanetCard:
    system: Public[Position]
    owner: Public[Seat | None] = None
    exhausted: Public[bool] = False
    spoils: Public[int] = 0
    """Commodities that lie on the planet. No rule takes them for their controller's."""
    sleeper: Public[Seat | None] = None
    """Whose sleeper token lies on the planet."""

    def twin(self) -> "PlanetCard":
        return PlanetCard(
            system=self.system, owner=self.owner, exhausted=self.exhausted, spoils=self.spoils, sleeper=self.sleeper
        )


class Claim(Record):
    """A secret objective that its holder has fulfilled in the action phase and may score."""

    objective: CardId
    combat: str | None
    turn: int | None = None
    """The turn in which it was fulfilled, if that was its holder's own."""


@dataclass(slots=True, kw_only=True)
class Player:
    """A seat is named after its faction."""

    colour: Public[Colour]
    home: Public[Position]
    tokens: Public[dict[Pool, int]]
    points: Public[int] = 0
    trade_goods: Public[int] = 0
    commodities: Public[int] = 0
    strategy_cards: Public[list[CardId]] = field(default_factory=list)
    technologies: Public[list[CardId]] = field(default_factory=list)
    exhausted: Public[list[CardId]] = field(default_factory=list)
    scored: Public[list[CardId]] = field(default_factory=list)
    notes_in_play: Public[list[CardId]] = field(default_factory=list)
    """A note's id ends in the seat it comes from: `ceasefire/sol`."""
    leaders: Public[list[CardId]] = field(default_factory=list)
    """Those that are unlocked. An exhausted agent is in `exhausted` as well."""
    locked: Public[list[CardId]] = field(default_factory=list)
    foreign_tokens: Public[list[Seat]] = field(default_factory=list)
    """The others who have a command token in this player's fleet pool."""
    stashed_goods: Public[dict[CardId, int]] = field(default_factory=dict)
    """The trade goods on each of their exhausted cards."""
    fragments: Public[list[CardId]] = field(default_factory=list)
    relics: Public[list[CardId]] = field(default_factory=list)
    finds: Public[list[CardId]] = field(default_factory=list)
    """The exploration cards in their play area, other than fragments."""
    passed: Public[bool] = False
    eliminated: Public[bool] = False

    action_cards: InHand[list[CardId]] = field(default_factory=list)
    secrets: InHand[list[CardId]] = field(default_factory=list)
    notes: InHand[list[CardId]] = field(default_factory=list)
    claims: Private[list[Claim]] = field(default_factory=list)
    looking_at: Shown[list[CardId]] = field(default_factory=list)
    """Hidden cards that the player is being shown in order to choose among them."""


class Law(Record):
    card: Public[CardId]
    owner: Public[Seat | None] = None
    planet: Public[PlanetId | None] = None
    """The planet it is attached to."""
    objective: Public[CardId | None] = None
    """The secret objective that it makes public."""
    exhausted: Public[bool] = False


class ShownCard(Record):
    """A card that its holder has let one other player see. It may have left that hand since."""

    card: CardId
    holder: Seat
    viewer: Seat
    round: int

    def known_to(self) -> Owners:
        return self.holder, self.viewer


class LastMove(Record):
    player: Public[Seat]
    system: Public[Position]
    origins: Public[list[Position]] = Field(default_factory=list)
    units: Public[dict[UnitKind, int]] = Field(default_factory=dict)


class Game(AbilityTable):
    turn_rule: ClassVar[str] = Rule.ACTIVE_PLAYER
    registry: ClassVar[Registry] = Registry(__package__)
    repertoire: ClassVar[Repertoire] = Repertoire()
    ability_rule: ClassVar[str] = Rule.ABILITIES
    formats: ClassVar[Formats] = FORMATS
    public_types: ClassVar[tuple[object, ...]] = (Position, PlanetId, UnitId, UnitKind, Pool, Phase)

    edition: Public[Annotated[Edition, AfterValidator(playable)]] = Field(frozen=True)
    players: Public[dict[Seat, Player]]
    """In clockwise order."""
    speaker: Public[Seat]

    phase: Public[Phase] = Phase.SETUP
    turns: Public[int] = 0
    active_player: Public[Seat | None] = None
    active_system: Public[Position | None] = None
    last_move: Public[LastMove | None] = None
    past_scores: Public[list[dict[Seat, int]]] = Field(default_factory=list)
    """Everyone's victory points as each round began."""

    systems: Public[dict[Position, System]]
    hyperlanes: Public[dict[Position, Hyperlane]] = Field(default_factory=dict)
    planets: Public[dict[PlanetId, PlanetCard]]
    units: Public[dict[UnitId, Unit]] = Field(default_factory=dict)
    kept_units: Public[list[KeptUnit]] = Field(default_factory=list)
    units_made: Public[int] = 0
    custodians_taken_by: Public[Seat | None] = None

    strategy_cards: Public[dict[CardId, int]] = Field(default_factory=dict)
    """The cards that nobody holds, with the trade goods on them."""
    goods_on_held_cards: Public[dict[CardId, int]] = Field(default_factory=dict)
    """They stay on a strategy card until it is chosen from among those that nobody holds."""
    objectives: Public[list[CardId]] = Field(default_factory=list)
    unrevealed_objectives: FaceDown[list[CardId]] = Field(default_factory=list)
    retired_objectives: Public[list[CardId]] = Field(default_factory=list)
    """Objectives that were public for a while."""
    scored_in: Public[list[str]] = Field(default_factory=list)
    """The combats of this round in which a player has scored, as `seat:combat`."""
    decks: Public[dict[DeckId, Deck]] = Field(default_factory=dict)
    laws: Public[list[Law]] = Field(default_factory=list)
    attachments: Public[dict[CardId, PlanetId]] = Field(default_factory=dict)
    """The attached cards other than laws, in the order in which they came."""
    purged: Public[list[CardId]] = Field(default_factory=list)
    """The cards of no deck that have left the game."""

    offers: Public[list[Offer]] = Field(default_factory=list)
    private_offers: Pending[list[Offer]] = Field(default_factory=list)
    offers_made: Public[int] = 0
    promises: Private[dict[Seat, list[Promise]]] = Field(default_factory=dict)
    """All that each player has put into words for an offer."""
    rebuffed: Public[list[tuple[Seat, Seat]]] = Field(default_factory=list)
    """Each proposer whose last offer to a partner was declined, until either of the two makes another."""
    transactions: Public[list[tuple[Seat, Seat]]] = Field(default_factory=list)
    """The pairs that have traded in this turn, or over this agenda."""
    note_suspects: Public[dict[CardId, list[Seat]]] = Field(default_factory=dict)
    """For each face-down note, everyone who might hold it as far as the table can tell."""
    shown_cards: Private[list[ShownCard]] = Field(default_factory=list)
    debts: Public[list[Debt]] = Field(default_factory=list)
    debts_noted: Public[int] = 0

    @cached_property
    def box(self) -> Box:
        return box_of(self.edition)

    @property
    def winner(self) -> Seat | None:
        """There are neither teams nor draws (68.7)."""
        return self.result.winners[0] if self.result else None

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

    def deck_of(self, card: CardId) -> Deck:
        """For a relic or an exploration card."""
        return self.decks[DeckId.RELICS if card in self.box.relics else self.box.explorations[card].deck.deck]

    @property
    def seats(self) -> list[Seat]:
        """Those still in the game, clockwise."""
        return [seat for seat, player in self.players.items() if not player.eliminated]

    def others(self, seat: Seat) -> list[Seat]:
        """The other players, clockwise from this one's left."""
        return [other for other in self.clockwise_from(seat) if other != seat]

    def open_offers(self) -> dict[int, Seat]:
        return {offer.number: offer.partner for offer in self.offers if not offer.agreed}

    def offers_of(self, seat: Seat) -> list[Offer]:
        """Those that a player has a part in, private ones included."""
        return [offer for offer in (*self.offers, *self.private_offers) if seat in offer.parties]

    def offers_to(self, seat: Seat) -> list[Offer]:
        """Those that wait for a player's answer."""
        return [offer for offer in self.offers + self.private_offers if offer.partner == seat and not offer.agreed]

    def drop_offer_between(self, *parties: Seat) -> None:
        """Two players have one at most."""
        self.offers = [offer for offer in self.offers if set(offer.parties) != set(parties)]
        self.private_offers = [offer for offer in self.private_offers if set(offer.parties) != set(parties)]

    def clockwise_from(self, first: Seat) -> list[Seat]:
        players = self.players
        table = list(players)
        start = table.index(first)
        return [seat for seat in table[start:] + table[:start] if not players[seat].eliminated]

    def units_of(self, seat: Seat, kind: UnitKind | None = None) -> list[Unit]:
        if kind:
            return [unit for unit in self.units.values() if unit.owner == seat and unit.kind == kind]

        return [unit for unit in self.units.values() if unit.owner == seat]

    def units_in(self, system: Position, seat: Seat | None = None) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.system == system and seat in (None, unit.owner)]

    def units_on(self, planet: PlanetId, seat: Seat | None = None) -> list[Unit]:
        if seat:
            return [unit for unit in self.units.values() if unit.owner == seat and unit.planet == planet]

        return [unit for unit in self.units.values() if unit.planet == planet]

    def planets_of(self, seat: Seat) -> list[PlanetId]:
        """Those on the board."""
        return [planet for planet, card in self.planets.items() if card.owner == seat and card.system != NOWHERE]

    def planet_cards_of(self, seat: Seat) -> list[PlanetId]:
        """With those that are in no system."""
        return [planet for planet, card in self.planets.items() if card.owner == seat]

    def planets_in(self, system: Position, seat: Seat | None = None) -> list[PlanetId]:
        """A planet that has been destroyed has no card."""
        here, cards = self.systems[system], self.planets
        shown = (*here.tile.planets, *here.planet_tokens)
        return [planet for planet in shown if planet in cards and seat in (None, cards[planet].owner)]

    def put_back_strategy_cards(self, cards: Iterable[CardId]) -> None:
        self.strategy_cards |= {card: self.goods_on_held_cards.pop(card, 0) for card in cards}

    def defender_of(self, planet: PlanetId) -> Seat | None:
        """Its controller, or `NEUTRAL` if neutral units guard it."""
        card = self.planets[planet]
        is_guarded = not card.owner and self.systems[card.system].minor and self.units_on(planet, NEUTRAL)
        return NEUTRAL if is_guarded else card.owner

    @property
    def minor_factions(self) -> list[Seat]:
        return [system.minor for system in self.systems.values() if system.minor]

    def law(self, card: CardId) -> Law | None:
        for law in self.laws:
            if law.card == card:
                return law

        return None

    def cards_in_hand(self, seat: Seat) -> list[CardId]:
        return [*self.players[seat].action_cards, *self.players[seat].notes]

    def dealing(self) -> Dealing:
        return self.box, tuple(self.players)

    def holdings(self) -> list[object]:
        holdings: list[object] = [self.box, self.speaker]
        for seat, player in self.players.items():
            holdings += (
                seat,
                player.eliminated,
                player.technologies,
                player.notes_in_play,
                player.leaders,
                player.locked,
                player.foreign_tokens,
                player.relics,
                player.finds,
            )
        for law in self.laws:
            holdings += law.card, law.owner
        holdings += self.attachments.items()

        return holdings

    def back_of(self, card: CardId) -> Hashable:
        if card in self.note_suspects:
            return "promissory note"

        if card in self.box.explorations:
            return self.box.explorations[card].deck

        printed = self.box.cards.get(card)
        return printed and (type(printed), printed.stage if isinstance(printed, Objective) else None)

    def might_lie_with(self, seat: Seat | None, card: CardId) -> bool:
        return card not in self.note_suspects or seat in self.note_suspects[card]

    def complete_deal(self, observer: Seat | None, fixed: Collection[str], lots: Random) -> None:
        """Whether a secret objective has been fulfilled is as hidden as the card."""
        known = [*fixed, *self.objectives]
        for player in (player for seat, player in self.players.items() if seat != observer):
            player.claims = [claim for claim in player.claims if claim.objective in known]

            for secret in player.secrets:
                is_earned_in_action = self.phase is self.box.objectives[secret].phase is Phase.ACTION
                if is_earned_in_action and secret not in known and lots.choice([False, True]):
                    player.claims.append(Claim(objective=secret, combat=None))

    def dialogue(self, seat: Seat, kind: Dialogue) -> Procedure:
        # Looked up by name, as when a game is loaded: the rules import the state, not the reverse.
        dialogue: Procedure = self.registry[kind.title()](player=seat)
        return dialogue

    def note_answer(self, seat: Seat) -> None:
        if seat in self.players and self.players[seat].claims:
            self.stack.append(self.registry["LapseClaims"](player=seat))
