"""Time points: what they trigger, and the interrupts that refer to them (3.3, 4.8)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import Field

from data.cards import CardId
from data.firestorm.words import POINTS_WITH_A_SUBJECT, Kind, Point, Zone
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.core.visibility import Public
from engine.firestorm.pieces import Thing, TimePoint
from engine.firestorm.rules import playing, priority, resolving
from engine.firestorm.rules.requirements import Move, Requirements
from engine.firestorm.rules.selecting import in_scrap, is_in_time
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule, Topic


@dataclass(frozen=True)
class Trigger:
    player: Public[Seat]
    card: Public[CardId]
    ability: Public[int]
    source: Public[Thing]
    subject: Public[Thing | None]

    @property
    def move(self) -> Move:
        return Move(self.player, self.card, self.ability, self.source)


class Reach(Procedure):
    """A time point comes, and passes."""

    time_point: TimePoint

    @step
    def come(self, game: Firestorm) -> Next:
        game.time_points.append(self.time_point)
        return Respond()

    @step
    def go(self, game: Firestorm) -> None:
        game.time_points.pop()


def reach(point: Point) -> Reach:
    return Reach(time_point=TimePoint(point=point))


class Respond(Procedure):
    """To the latest time point."""

    due: list[Trigger] = Field(default_factory=list)

    @step
    def collect(self, game: Firestorm) -> None:
        """Between players the die decides the order."""
        if game.time_points[-1].point in game.cards.trigger_points:
            due = list(_triggered(game))
            seats = by_lot(game, list(dict.fromkeys(trigger.player for trigger in due)))
            self.due = sorted(due, key=lambda trigger: seats.index(trigger.player))

    @step
    def trigger(self, game: Firestorm) -> Next:
        if not self.due:
            return None

        own = {(each.card, each.ability): each for each in reversed(self.due) if each.player == self.due[0].player}
        first = self.pick(
            Choose(
                seat=self.due[0].player,
                topic=Topic.TRIGGER,
                prompt=_("Which effect comes first?"),
                rule=Rule.STACK,
                options=[
                    Option(f"{each.source}/{each.ability}", each, game.label(each.source))
                    for each in reversed(own.values())
                ],
                incidental=True,
            )
        )

        self.due.remove(first)
        self.go_to(self.trigger)
        return playing.PlayCard.of(first.move, first.subject) if Requirements(game, first.move).is_possible() else None

    @step
    def interrupt(self, game: Firestorm) -> Next:
        point = game.time_points[-1].point
        if point is Point.DAMAGED or point in game.cards.response_points:
            return priority.Priority(occasion=priority.Occasion.TIME_POINT, floor=game.serial)

        return None


def by_lot(game: Firestorm, seats: Sequence[Seat]) -> list[Seat]:
    """The highest roll goes first, and ties are rolled again (4.3, 4.8)."""
    if len(seats) < 2:
        return list(seats)

    faces = {}
    for seat in seats:
        faces[seat] = game.roll("precedence", seat)
        game.log(_("{player} rolls a {face} for precedence.", player=seat, face=faces[seat]))

    ranks = sorted(set(faces.values()), reverse=True)
    return [seat for rank in ranks for seat in by_lot(game, [seat for seat in seats if faces[seat] == rank])]


def _triggered(game: Firestorm) -> Iterator[Trigger]:
    """An effect does not trigger itself."""
    running = {(each.use.source, each.use.ability) for each in game.stack if isinstance(each, resolving.Resolve)}
    for move in _listening(game):
        ability = game.cards[move.card].abilities[move.ability or 0]
        if move.source and is_in_time(game, move.player, ability) and (move.source, move.ability) not in running:
            subjects = Requirements(game, move).subjects() if ability.point in POINTS_WITH_A_SUBJECT else [None]
            for subject in subjects[:1] if ability.once_per_turn else subjects:
                yield Trigger(move.player, move.card, move.ability or 0, move.source, subject)


def _listening(game: Firestorm) -> Iterator[Move]:
    point = game.time_points[-1]
    fallen = point.subjects if point.point is Point.DESTROYED else []

    def numbers(card: CardId, zone: Zone) -> list[int]:
        abilities = enumerate(game.cards[card].abilities)
        return [
            n
            for n, each in abilities
            if each.point is point.point and each.kind is Kind.TRIGGERED and each.zone is zone
        ]

    for piece in (*game.pieces.values(), *fallen):
        for number in numbers(piece.card, Zone.PLAY) if piece.is_shown and game.cards[piece.card].abilities else ():
            ability = game.cards[piece.card].abilities[number]
            is_in_force = Values(game).works(piece, ability) if piece.id in game.pieces else ability.subject is None
            if is_in_force and not (ability.once_per_turn and number in piece.used):
                yield Move(piece.owner, piece.card, number, piece.id)

    for seat in game.seats:
        player = game.players[seat]
        for card in (card for card in player.scrap if card in game.cards.scrap_workers):
            for number in numbers(card, Zone.SCRAP):
                move = Move(seat, card, number, in_scrap(seat, card))
                if not (game.cards[card].abilities[number].once_per_turn and move.id in player.used_from_scrap):
                    yield move
