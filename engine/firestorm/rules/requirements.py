"""What playing a card or using an ability takes, and whether a player can meet all of it at once (3.2.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations

from data.cards import CardId
from data.firestorm.designs import Ability
from data.firestorm.phrases import Filter, Price
from data.firestorm.words import ATTACHMENTS, POINTS_WITH_A_SUBJECT, CardType, CostVerb, Measure, Resource, Side, Verb
from engine.core.question import Seat
from engine.firestorm.pieces import Piece, Thing
from engine.firestorm.rules.paying import Purse
from engine.firestorm.rules.selecting import can_be_sacrificed, fits, owner_of, owners_meant, targetable
from engine.firestorm.state import Firestorm

MOST_ATTACHMENTS = 2
HARMFUL = frozenset({Verb.DAMAGE, Verb.DESTROY, Verb.TAP, Verb.COUNTER, Verb.SUPPRESS, Verb.FORBID, Verb.MOVE})


class Role(StrEnum):
    SUBJECT = auto()
    TARGET = auto()
    FIXED = auto()
    HOST = auto()
    SITE = auto()
    TAP = auto()
    SACRIFICE = auto()


@dataclass(frozen=True)
class Slot:
    """Some things to be chosen."""

    role: Role
    candidates: Sequence[Thing]
    count: int = 1
    wanted: Filter | None = None
    place: int = 0
    """Among the targets."""

    @property
    def is_victim(self) -> bool:
        return self.role is Role.SACRIFICE or bool(self.wanted and self.wanted.sacrifice)

    @property
    def must_be_untapped(self) -> bool:
        """Such a planet cannot pay as well (3.8)."""
        return self.is_victim or self.role in (Role.HOST, Role.SITE, Role.TAP)


@dataclass(frozen=True)
class Move:
    """A card to play from the hand, or an ability to use."""

    player: Seat
    card: CardId
    ability: int | None = None
    """None for a permanent that is played."""
    source: Thing | None = None

    @property
    def id(self) -> str:
        if self.source:
            return f"use/{self.source.replace(f'/{self.player}/', '/')}/{self.ability}"

        return f"play/{self.card}/{self.ability}" if self.ability else f"play/{self.card}"


class Requirements:
    def __init__(self, game: Firestorm, move: Move, x: int = 0) -> None:
        self.game, self.move, self.x = game, move, x
        self.design = game.cards[move.card]
        self.ability: Ability | None = None if move.ability is None else self.design.abilities[move.ability]
        self.source = game.piece(move.source)
        self.actor = self.source and (game.piece(self.source.host) or self.source)
        """3.7: an attachment's ability is its host's."""
        self.costs = self.ability.costs if self.ability else ()

    @property
    def prices(self) -> list[Price]:
        paid = [cost.price for cost in self.costs if cost.verb is CostVerb.PAY]
        return paid if self.move.source else [self.design.cost, *paid]

    @property
    def price(self) -> tuple[int, int]:
        tp = sum(price.tp + self.x * (price.x is Resource.TP) for price in self.prices)
        return tp, sum(price.ep + self.x * (price.x is Resource.EP) for price in self.prices)

    def total(self, verb: CostVerb) -> int:
        return sum(cost.amount for cost in self.costs if cost.verb is verb and not cost.of)

    @property
    def tapped_itself(self) -> list[Thing]:
        is_own_victim = self.total(CostVerb.SACRIFICE) and self.source and not self.source.host
        return [self.actor.id] if self.actor and (self.total(CostVerb.TAP) or is_own_victim) else []

    def possible_xs(self) -> list[int]:
        """Empty if it has no X."""
        if not any(price.x for price in self.prices):
            return []

        purse = Purse(self.game, self.move.player)
        most = max(purse.most(resource) for resource in Resource)
        return [x for x in range(1, most + 1) if Requirements(self.game, self.move, x).can_be_met()]

    def is_possible(self) -> bool:
        has_x = any(price.x for price in self.prices)
        return Requirements(self.game, self.move, 1).can_be_met() if has_x else self.can_be_met()

    def can_be_met(self) -> bool:
        if not self._has_its_own_means() or not self.can_complete([], [], []):
            return False

        by_die = self.slots_by_die(1)
        return all(slot.candidates for slot in by_die) and self.can_complete(self.slots(), [], [])

    def can_complete(self, slots: Sequence[Slot], used: Sequence[Thing], spared: Sequence[Thing]) -> bool:
        """3.2.1: no card is chosen twice."""
        if not slots:
            return Purse(self.game, self.move.player, [*spared, *self.tapped_itself]).affords(*self.price)

        free = [{thing for thing in slot.candidates if thing not in used} for slot in slots]
        if any(len(things) < slot.count for things, slot in zip(free, slots, strict=True)):
            return False

        return next(self.ways(slots, used, spared), None) is not None

    def ways(self, slots: Sequence[Slot], used: Sequence[Thing], spared: Sequence[Thing]) -> Iterator[Sequence[Thing]]:
        """To fill the first slot so that the rest can be met."""
        for chosen in combinations([thing for thing in slots[0].candidates if thing not in used], slots[0].count):
            if self.can_complete(slots[1:], *after(slots[0], chosen, used, spared)):
                yield chosen

    def slots(self) -> list[Slot]:
        game, seat, ability = self.game, self.move.player, self.ability
        if ability is None:
            return list(self._places())

        slots = [Slot(Role.SUBJECT, self.subjects())] if ability.point in POINTS_WITH_A_SUBJECT else []
        for place, wanted in enumerate(ability.targets):
            if wanted.counted_by is not Measure.DIE:
                slots.append(self._targets(place, wanted, self.x if wanted.counted_by is Measure.X else wanted.count))

        for cost in self.costs:
            if cost.of:
                is_tap = cost.verb is CostVerb.TAP
                demands = {"tapped": False, "side": Side.OWN} if is_tap else {"sacrifice": True}
                things = targetable(game, seat, cost.of.model_copy(update=demands))
                loose = [each for each in self._but_itself(things) if not (is_tap and game.pieces[each].host)]
                slots.append(Slot(Role.TAP if is_tap else Role.SACRIFICE, loose, cost.of.count, cost.of))

        return slots

    def slots_by_die(self, die: int) -> list[Slot]:
        targets = enumerate(self.ability.targets if self.ability else ())
        return [self._targets(place, wanted, die) for place, wanted in targets if wanted.counted_by is Measure.DIE]

    def subjects(self) -> list[Thing]:
        game, ability = self.game, self.ability
        if not (ability and game.time_points and game.time_points[-1].point is ability.point):
            return []

        about = game.time_points[-1].subjects
        if ability.subject is None:
            itself = self.source or game.fallen.get(self.move.source or Thing(""))
            return [piece.id for piece in about if itself and piece.id in (itself.id, itself.host)]

        owners = owners_meant(game, self.move.player, ability.subject)
        return [piece.id for piece in about if fits(game, piece, ability.subject, owners)]

    def _targets(self, place: int, wanted: Filter, count: int) -> Slot:
        things = targetable(self.game, self.move.player, wanted, self.ability)
        if wanted.side is Side.ANY and not wanted.sacrifice and self.ability:
            # The first are suggested.
            harms = any(effect.verb in HARMFUL for effect in self.ability.all_effects)
            things.sort(key=lambda thing: (owner_of(self.game, thing) == self.move.player) == harms)

        return Slot(Role.TARGET, self._but_itself(things), count, wanted, place)

    def _but_itself(self, things: list[Thing]) -> list[Thing]:
        """3.4.2."""
        return [thing for thing in things if thing != self.move.source and not (self.actor and thing == self.actor.id)]

    def _places(self) -> Iterator[Slot]:
        game, seat, design = self.game, self.move.player, self.design
        if design.type in ATTACHMENTS:
            hosts = game.ships(seat) if design.type is CardType.SHIP_ATTACHMENT else game.planets(seat)
            yield Slot(Role.HOST, [host.id for host in hosts if not host.is_tapped and has_room(game, host)])

        if design.type is CardType.ALIEN_TEC:
            in_use = [*game.pieces.values(), *(piece for absence in game.absences for piece in absence.pieces)]
            taken = {piece.site for piece in in_use}
            has_one = any(piece.site and piece.owner == seat and piece.card == design.id for piece in in_use)
            sites = (each for each in game.planets(seat) if each.type is CardType.ALIEN_PLANET and not each.is_tapped)
            yield Slot(Role.SITE, [] if has_one else [site.id for site in sites if site.id not in taken])

        if design.fixed_target:
            yield Slot(Role.FIXED, targetable(game, seat, design.fixed_target), wanted=design.fixed_target)

    def _has_its_own_means(self) -> bool:
        game, source, actor = self.game, self.source, self.actor
        is_in_hand = self.move.source is None and game.announced is None
        if self.total(CostVerb.DISCARD) > len(game.players[self.move.player].hand) - is_in_hand:
            return False

        if source is None or actor is None:
            return True

        return (
            self.total(CostVerb.SPEND_COUNTER) <= actor.charges
            and not (self.total(CostVerb.TAP) and actor.is_tapped)
            and (not self.total(CostVerb.SACRIFICE) or can_be_sacrificed(game, source))
        )


def after(
    slot: Slot, chosen: Sequence[Thing], used: Sequence[Thing], spared: Sequence[Thing]
) -> tuple[list[Thing], list[Thing]]:
    """What is used up, and what has to stay untapped, once a slot is filled."""
    if slot.role is Role.SUBJECT:
        return [*used], [*spared]

    return [*used, *chosen], [*spared, *(chosen if slot.must_be_untapped else ())]


def has_room(game: Firestorm, host: Piece) -> bool:
    return len(game.attached_to(host.id)) < MOST_ATTACHMENTS
