"""All that is saved of a game, and who may see it."""

from collections.abc import Hashable, Iterable
from functools import cached_property

from pydantic import Field

from data.cards import CardId
from data.firestorm.designs import Ability, Design
from data.firestorm.words import ATTACHMENTS, PLANETS, CardType, Point, Zone
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.core.registry import Registry
from engine.core.table import Dialogue, Table
from engine.core.text import Text, _
from engine.core.visibility import FACE_DOWN, ForTeam, Public
from engine.firestorm.catalogue import BLANK, Catalogue, catalogue_of
from engine.firestorm.editions import SHARED_TURN
from engine.firestorm.orders.habits import depends_on_hands
from engine.firestorm.pieces import Absence, Combat, Phase, Piece, Player, Thing, TimePoint, Use
from engine.firestorm.topics import Rule

SEATS = (Seat("alpha"), Seat("beta"), Seat("gamma"), Seat("delta"))


class Firestorm(Table):
    registry = Registry(__package__)
    dice = (6,)
    turn_rule = Rule.TURN
    public_types = (Thing, Point, Zone)

    catalogue: Public[str] = Field(repr=False)
    """All the cards that a deck could have held, so it says nothing of the decks."""
    players: Public[dict[Seat, Player]]
    points: Public[dict[Seat, int]] = Field(default_factory=dict)
    """By the first seat of each team."""
    turn: Public[int] = 0
    active: Public[list[Seat]] = Field(default_factory=list)
    phase: Public[Phase] = Phase.OPENING
    serial: Public[int] = 0
    """The last number given to a card in play or to an effect."""
    pieces: Public[dict[Thing, Piece]] = Field(default_factory=dict)
    announced: Public[Piece | None] = None
    """The card that is being played."""
    effects: Public[list[Use]] = Field(default_factory=list)
    """The effect stack, from the bottom."""
    time_points: Public[list[TimePoint]] = Field(default_factory=list)
    fallen: Public[dict[Thing, Piece]] = Field(default_factory=dict)
    """What has just been destroyed, until an effect decides where it goes."""
    absences: Public[list[Absence]] = Field(default_factory=list)
    combat: Public[Combat | None] = None
    face_down: ForTeam[dict[Seat, dict[Thing, list[Piece]]]] = Field(default_factory=dict)
    """Each face-down ship and what it carries, by the piece that stands in for it."""
    turned_up: Public[dict[Thing, Thing]] = Field(default_factory=dict)
    """What each stand-in of this turn has proved to be."""
    has_sacrificed: Public[list[Seat]] = Field(default_factory=list)

    @cached_property
    def cards(self) -> Catalogue:
        return catalogue_of(self.catalogue)

    @property
    def seats(self) -> list[Seat]:
        """Those still in the game, clockwise."""
        return [seat for seat, player in self.players.items() if not player.is_out]

    @property
    def shares_turns(self) -> bool:
        return SHARED_TURN.of(self.edition)

    def team_of(self, seat: Seat) -> tuple[Seat, ...]:
        if len(self.players) < len(SEATS):
            return (seat,)

        if self.shares_turns:
            return SEATS[:2] if seat in SEATS[:2] else SEATS[2:]

        return SEATS[SEATS.index(seat) % 2 :: 2]

    def partner_of(self, seat: Seat) -> Seat | None:
        return next((mate for mate in self.team_of(seat) if mate != seat and not self.players[mate].is_out), None)

    def teammates(self, seat: Seat) -> Iterable[Seat]:
        """Only partners who share their turns may see each other's cards (4.9.2, 4.9.3)."""
        return [mate for mate in self.team_of(seat) if mate != seat] if self.shares_turns else ()

    def enemies_of(self, seat: Seat) -> list[Seat]:
        team = self.team_of(seat)
        return [other for other in self.seats if other not in team]

    def by_priority(self) -> list[Seat]:
        return [*self.active, *(seat for seat in self.seats if seat not in self.active)]

    def points_of(self, seat: Seat) -> int:
        return self.points.get(self.team_of(seat)[0], 0)

    def next_number(self) -> int:
        self.serial += 1
        return self.serial

    def piece(self, thing: Thing | None) -> Piece | None:
        """A card in play, even if it was face down when it was chosen."""
        return self.pieces.get(self.turned_up.get(thing, thing)) if thing else None

    def present(self, things: Iterable[Thing]) -> list[Piece]:
        return [piece for thing in things if (piece := self.piece(thing))]

    def face(self, piece: Piece) -> Design:
        """What everyone can read on it."""
        return self.cards[piece.card] if piece.is_known else BLANK

    def ability_of(self, use: Use) -> Ability:
        return self.cards[use.card].abilities[use.ability]

    def ships(self, seat: Seat) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.type is CardType.SHIP and piece.owner == seat]

    def planets(self, seat: Seat) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.owner == seat and piece.type in PLANETS]

    def attached_to(self, host: Thing) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.host == host]

    def label(self, thing: Piece | Thing) -> Text:
        """What the table calls a thing."""
        piece = thing if isinstance(thing, Piece) else self.piece(thing) or self.fallen.get(thing)
        if piece is None:
            use = next((use for use in self.effects if use.id == thing), None)
            return _("{thing}", thing=use.card if use else str(thing).rpartition("/")[2])

        if piece.is_known:
            return _("{card} #{number}", card=piece.card, number=int(piece.id))

        if piece.is_face_down:
            return _("face-down ship #{number}", number=int(piece.id))

        return _("hidden attachment #{number}", number=int(piece.id))

    def labels(self, things: Iterable[Piece | Thing]) -> list[Text]:
        return [self.label(thing) for thing in things]

    def expose(self, owner: Seat) -> None:
        """Call before a player's hidden card is shown. Only that player's own draft can go on."""
        if self.now.rehearsing != owner:
            self.reveal()

    def note_effect(self, card: CardId) -> None:
        if self.now.took_effect is not None:
            self.now.took_effect.add(card)

    def back_of(self, card: object) -> Hashable:
        if not isinstance(card, str) or card == FACE_DOWN:
            return None

        design = self.cards[CardId(card)]
        if design.abilities and depends_on_hands(self):
            return card

        # An attachment shows its type and cost even while it is hidden (1.6).
        return (design.type, design.cost.total) if design.type in ATTACHMENTS else design.is_planet

    def dialogue(self, seat: Seat, kind: Dialogue) -> Procedure | None:
        return self.registry["Orders"](player=seat) if kind is Dialogue.ORDERS else None
