"""What cards are worth and may do, with attachments, counters and lasting effects (3.4, 3.6, 3.7, 4.7)."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from data.firestorm.designs import Ability, Design
from data.firestorm.effects import Effect
from data.firestorm.phrases import Aim, Amount
from data.firestorm.words import TARGETS, CardType, Colour, Deed, Duration, Keyword, Measure, Verb, Whom, Zone
from engine.core.question import Seat
from engine.firestorm.pieces import Mark, Piece, Thing, Use
from engine.firestorm.rules.selecting import in_scrap, is_in_time, matching
from engine.firestorm.state import Firestorm

SILENT_WHEN_TAPPED = (CardType.PHENOMENON, CardType.ALIEN_TEC)


class Values:
    """It holds for as long as the game does not change."""

    def __init__(self, game: Firestorm) -> None:
        self.game = game
        self._suppressed = {piece.id for piece in game.pieces.values() if piece.marks and _is_suppressed(piece)}
        self._auras: dict[Thing, list[Mark]] = defaultdict(list)

        lasting = list(self._lasting())
        for suppressing in (True, False):
            for use, ability, effect in lasting:
                is_silenced = use.source in self._suppressed and not suppressing
                if (effect.verb is Verb.SUPPRESS) == suppressing and not is_silenced:
                    self._spread(use, ability, effect)

    def attack(self, piece: Piece) -> int:
        fitted = sum(design.attack for design in self._fittings(piece)) + self._cargo_attack(piece)
        marked = sum(mark.attack for mark in self.marks_on(piece))
        return self.game.face(piece).attack + fitted + self._boosts(piece) + marked

    def defence(self, piece: Piece) -> int:
        fitted = sum(design.defence for design in self._fittings(piece))
        marked = sum(mark.defence for mark in self.marks_on(piece))
        return self.game.face(piece).defence + fitted + self._boosts(piece) + marked

    def firepower(self, piece: Piece) -> int:
        """4.1.9: what is tapped deals no damage."""
        return 0 if piece.is_tapped else max(0, self.attack(piece))

    def lethal(self, piece: Piece) -> int:
        """The damage that destroys it: more than its defence, and at least 1 (3.6, 4.8)."""
        return max(1, self.defence(piece) + 1 - piece.damage) + piece.shield

    def keywords(self, piece: Piece) -> set[Keyword]:
        printed = () if piece.id in self._suppressed else self.game.face(piece).keywords
        fitted = (keyword for design in self._fittings(piece) for keyword in design.keywords)
        return {*printed, *fitted, *(mark.keyword for mark in self.marks_on(piece) if mark.keyword)}

    def cargo(self, piece: Piece) -> int:
        return 0 if piece.id in self._suppressed else self.game.face(piece).cargo

    def forbids(self, piece: Piece, deed: Deed) -> bool:
        return any(mark.forbids is deed for mark in (*self.marks_on(piece), *self._marks_of(piece.owner)))

    def colours_of(self, seat: Seat) -> set[Colour]:
        allowed = (colour for mark in self._marks_of(seat) for colour in mark.colours)
        return {Colour.GREEN, self.game.players[seat].colour, *allowed}

    def marks_on(self, piece: Piece) -> tuple[Mark, ...]:
        return (*piece.marks, *self._auras.get(piece.id, ()))

    def has_text(self, piece: Piece, ability: Ability) -> bool:
        """Whether the ability is there to be used, even if its card would have to be shown first."""
        if ability.zone is not Zone.PLAY or self._is_cargo(piece) or piece.id in self._suppressed:
            return False

        if ability.bracketed:
            return True

        return self.suits_its_host(piece) if piece.host else not (piece.is_tapped and piece.type in SILENT_WHEN_TAPPED)

    def works(self, piece: Piece, ability: Ability) -> bool:
        """Whether a permanent or triggered ability is in force."""
        return piece.is_shown and self.has_text(piece, ability) and (ability.bracketed or not piece.is_unused)

    def suits_its_host(self, attachment: Piece) -> bool:
        game = self.game
        host = game.piece(attachment.host)
        if host is None or attachment.id in self._suppressed or self._is_jammed(host):
            return False

        return game.cards[attachment.card].class_limit in (None, game.face(host).size)

    def things(self, use: Use, aim: Aim) -> list[Thing]:
        game = self.game
        source = game.piece(use.source)
        itself = source.host or source.id if source else use.source

        match aim.whom:
            case whom if whom in TARGETS:
                return use.targets[TARGETS.index(whom)]
            case Whom.EACH if aim.each:
                return matching(game, use.player, aim.each)
            case Whom.DOCKED:
                return [piece.id for piece in game.pieces.values() if itself and piece.dock == itself]
            case Whom.FIXED:
                meant: str | None = source.target if source else None
            case Whom.IT:
                meant = use.subject
            case Whom.OWNER:
                meant = use.owner
            case Whom.YOU | Whom.HAND:
                meant = use.player
            case _:
                meant = itself or in_scrap(use.player, use.card)

        return [Thing(meant)] if meant else []

    def amount(self, use: Use, amount: Amount | None) -> int:
        return self._measured(use, amount) * amount.times if amount else 0

    def mark(self, use: Use, effect: Effect, until: Duration) -> Mark:
        colours = (effect.colour,) if effect.colour else tuple(Colour)
        return Mark(
            by=use.player,
            until=until,
            source=use.source,
            attack=self.amount(use, effect.attack),
            defence=self.amount(use, effect.defence),
            keyword=effect.keyword,
            suppresses=effect.verb is Verb.SUPPRESS,
            forbids=effect.deed,
            colours=colours if effect.verb is Verb.ALLOW_COLOUR else (),
        )

    def _measured(self, use: Use, amount: Amount) -> int:
        if amount.of is None:
            return {Measure.X: use.x, Measure.DIE: use.die}.get(amount.measure, 1)

        game, things = self.game, self.things(use, amount.of)
        pieces = [piece for thing in things if (piece := game.piece(thing) or game.fallen.get(thing))]
        if amount.measure is Measure.COUNT:
            return sum(len(piece.underneath) for piece in pieces) if amount.of.whom is Whom.UNDERNEATH else len(things)

        if amount.measure is Measure.ATTACK:
            return sum(game.face(piece).attack if amount.printed else self.attack(piece) for piece in pieces)

        return sum(game.face(piece).defence if amount.printed else self.defence(piece) for piece in pieces)

    def _lasting(self) -> Iterator[tuple[Use, Ability, Effect]]:
        cards = self.game.cards
        for piece in self.game.pieces.values():
            for ability in cards[piece.card].lasting if piece.is_shown else ():
                if self.works(piece, ability):
                    use = Use(player=piece.owner, card=piece.card, ability=0, source=piece.id)
                    yield from ((use, ability, effect) for effect in ability.effects)

        for seat in self.game.seats:
            for card in sorted(cards.scrap_workers.intersection(self.game.players[seat].scrap)):
                for ability in (each for each in cards[card].lasting if each.zone is Zone.SCRAP):
                    use = Use(player=seat, card=card, ability=0, source=in_scrap(seat, card))
                    copies = self.game.players[seat].scrap.count(card)
                    yield from ((use, ability, effect) for effect in ability.effects * copies)

    def _spread(self, use: Use, ability: Ability, effect: Effect) -> None:
        if ability.limits and not is_in_time(self.game, use.player, ability):
            return

        mark = self.mark(use, effect, ability.duration)
        for thing in self.things(use, self.game.cards[use.card].aim_of(ability, effect)):
            self._auras[thing].append(mark)
            self.game.note_effect(use.card)
            if mark.suppresses:
                self._suppressed.add(thing)

    @cached_property
    def _attached(self) -> dict[Thing | None, list[Piece]]:
        attached = defaultdict(list)
        for piece in self.game.pieces.values():
            if piece.host and piece.is_shown and not piece.is_unused and self.suits_its_host(piece):
                attached[piece.host].append(piece)

        return dict(attached.items())

    def _fittings(self, host: Piece) -> Iterator[Design]:
        for piece in self._attached.get(host.id, ()):
            if not self._is_cargo(piece):
                self.game.note_effect(piece.card)
                yield self.game.cards[piece.card]

    def _cargo_attack(self, host: Piece) -> int:
        return sum(self.game.face(piece).attack for piece in self._attached.get(host.id, ()) if self._is_cargo(piece))

    def _is_cargo(self, piece: Piece) -> bool:
        return piece.host is not None and self.game.face(piece).type is CardType.SHIP

    def _boosts(self, piece: Piece) -> int:
        """They count as attachments (1.6)."""
        return 0 if self._is_jammed(piece) else piece.boosts

    def _is_jammed(self, piece: Piece) -> bool:
        return self.game.combat is not None and piece.id in self.game.combat.jammed

    def _marks_of(self, seat: Seat) -> tuple[Mark, ...]:
        return (*self.game.players[seat].marks, *self._auras.get(Thing(seat), ()))


def _is_suppressed(piece: Piece) -> bool:
    return any(mark.suppresses for mark in piece.marks)
