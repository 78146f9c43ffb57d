"""What a player may do without a card, and without the stack (4.4)."""

from enum import StrEnum, auto

from data.firestorm.words import Point, Resource
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.firestorm.pieces import Phase, Piece, Thing
from engine.firestorm.rules import damage, priority, verbs, zones
from engine.firestorm.rules.asking import options_for
from engine.firestorm.rules.paying import TRANSFER_RATE, FillPool, Purse, Transfer
from engine.firestorm.rules.scoring import score
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule, Topic

PLANETS_FOR_A_POINT = 3


class GameEffect(StrEnum):
    STONES = auto()
    COVER = auto()
    SACRIFICE = auto()
    ATTACHMENTS = auto()
    TRANSFER = auto()
    POOL = auto()

    @property
    def id(self) -> str:
        return self.value

    @property
    def option(self) -> "Option[GameEffect]":
        return Option(self.value, self, LABELS[self])

    def begin(self, game: Firestorm, seat: Seat) -> Procedure:
        match self:
            case GameEffect.STONES:
                return damage.SpendStones(player=seat)
            case GameEffect.COVER:
                return damage.Cover(player=seat)
            case GameEffect.SACRIFICE:
                return SacrificePlanets(player=seat)
            case GameEffect.ATTACHMENTS:
                return HandleAttachments(player=seat)
            case GameEffect.TRANSFER:
                return Transfer(player=seat, partner=game.partner_of(seat) or seat)
            case GameEffect.POOL:
                return FillPool(player=seat)


LABELS = {
    GameEffect.STONES: _("Prevent damage with luck stones"),
    GameEffect.COVER: _("Use formation flight"),
    GameEffect.SACRIFICE: _("Sacrifice 3 planets for a point"),
    GameEffect.ATTACHMENTS: _("Show an attachment, or leave it unused"),
    GameEffect.TRANSFER: _("Ask your partner for points"),
    GameEffect.POOL: _("Tap planets ahead"),
}


def is_called_for(game: Firestorm, seat: Seat, stage: "priority.Occasion | None") -> list[GameEffect]:
    """Those that are a reason to stop for a player. They rest on public facts."""
    found = []
    if stage is priority.Occasion.TIME_POINT and game.time_points[-1].point is Point.DAMAGED:
        hits = game.time_points[-1].hits
        if game.players[seat].stones and any(hits[piece.id] for piece in game.present(hits)):
            found.append(GameEffect.STONES)
        if damage.covers(game, seat):
            found.append(GameEffect.COVER)

    is_own_event_phase = game.phase is Phase.EVENT and seat in game.active and seat not in game.has_sacrificed
    if is_own_event_phase and not game.time_points and len(_offerings(game, seat)) >= PLANETS_FOR_A_POINT:
        found.append(GameEffect.SACRIFICE)

    return found


def open_to(game: Firestorm, seat: Seat, stage: "priority.Occasion | None") -> list[GameEffect]:
    found = is_called_for(game, seat, stage)
    if _attachments(game, seat):
        found.append(GameEffect.ATTACHMENTS)

    partner = game.partner_of(seat)
    if partner and any(Purse(game, partner).most(resource) >= TRANSFER_RATE for resource in Resource):
        found.append(GameEffect.TRANSFER)

    # At any other time, paying taps the planets soon enough.
    if game.effects and game.effects[-1].player != seat and Purse(game, seat).yields:
        found.append(GameEffect.POOL)

    return found


def _offerings(game: Firestorm, seat: Seat) -> list[Piece]:
    return [planet for planet in game.planets(seat) if game.face(planet).size == 1 and not planet.is_tapped]


def _attachments(game: Firestorm, seat: Seat) -> list[Piece]:
    return [piece for piece in game.pieces.values() if piece.host and piece.owner == seat]


class SacrificePlanets(Procedure):
    """2.5."""

    player: Seat

    @step
    def sacrifice(self, game: Firestorm) -> Next:
        chosen = self.ask(
            Choose(
                seat=self.player,
                topic=Topic.SACRIFICE,
                prompt=_("Sacrifice 3 planets for a point"),
                rule=Rule.SACRIFICE,
                options=options_for(game, _offerings(game, self.player)),
                least=PLANETS_FOR_A_POINT,
                most=PLANETS_FOR_A_POINT,
            )
        )

        game.has_sacrificed.append(self.player)
        orphans = verbs.sacrifice(game, self.player, game.present(sorted(chosen)))
        score(game, self.player, 1)
        return damage.Destroy(doomed=orphans)


class HandleAttachments(Procedure):
    """1.6, 3.7: an attachment counts once it is shown, and nobody has to use one."""

    player: Seat

    @step
    def handle(self, game: Firestorm) -> None:
        options: list[Option[tuple[Thing, bool]]] = []
        for piece in _attachments(game, self.player):
            name = _("{card} on {host}", card=piece.card, host=game.label(piece.host or piece.id))
            if piece.is_unused or not piece.is_shown:
                options.append(Option(f"show/{piece.id}", (piece.id, True), _("Show and use {card}", card=name)))
            if not piece.is_unused:
                options.append(
                    Option(f"spare/{piece.id}", (piece.id, False), _("Leave unused this turn: {card}", card=name))
                )

        thing, is_used = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.ATTACHMENTS,
                prompt=_("Choose an attachment"),
                rule=Rule.ATTACHMENTS,
                options=options,
                secret=True,
            )
        )

        piece = game.pieces[thing]
        piece.is_unused = not is_used
        if is_used:
            zones.show(game, [piece])
        elif piece.is_shown:
            game.log(_("{player} leaves {thing} unused.", player=self.player, thing=game.label(piece)))
