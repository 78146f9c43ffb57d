"""Who may act now, and the effect stack (3.1, 4.3)."""

from enum import StrEnum, auto

from pydantic import Field

from data.firestorm.words import Kind, Point
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Seat
from engine.core.text import Text, _
from engine.core.visibility import Private, Public
from engine.firestorm.orders import stops
from engine.firestorm.pieces import Phase, Use
from engine.firestorm.rules import game_effects, playing, resolving, time_points
from engine.firestorm.rules.moves import effects_for, might_have_an_effect, option_for
from engine.firestorm.rules.requirements import Move
from engine.firestorm.state import Firestorm
from engine.firestorm.terms import PHASES
from engine.firestorm.topics import Rule, Topic

RANKS = {Kind.GAME: 0, Kind.INTERRUPT: 1, Kind.INSTANT: 2}


class Occasion(StrEnum):
    PHASE = auto()
    BEFORE_CARD = auto()
    """Effects go before a permanent that is played at the same moment."""
    BEFORE_ATTACK = auto()
    BEFORE_END = auto()
    STACK = auto()
    TIME_POINT = auto()


class Priority(Procedure):
    """It stays open until nobody wants to act. What is put on the stack in it is resolved in it."""

    occasion: Public[Occasion]
    floor: int
    """The effects with a higher number are its own."""
    wishes: Private[dict[Seat, str]] = Field(default_factory=dict)

    def top(self, game: Firestorm) -> Use | None:
        return game.effects[-1] if game.effects and game.effects[-1].number > self.floor else None

    def stage(self, game: Firestorm) -> Occasion:
        return Occasion.STACK if self.top(game) else self.occasion

    @step
    def open(self, game: Firestorm) -> Next:
        if self._is_over(game):
            self.finish()
            return None

        seats = [seat for seat in game.by_priority() if self._stops_for(game, seat)]
        if len(seats) > 1:
            return Together(branches={seat: Wish(player=seat) for seat in seats}, occasion=self.prompt(game))

        return Wish(player=seats[0]) if seats else None

    @step
    def act(self, game: Firestorm) -> Next:
        if self.wishes:
            self.go_to(self.open)
            return self._granted_wish(game)

        if self.top(game) is None:
            return None

        use = game.effects.pop()
        # 3.3: a time point passes with the last interrupt that refers to it.
        if self.top(game) or self.occasion is not Occasion.TIME_POINT:
            self.go_to(self.open)
        return resolving.Resolve(use=use)

    def prompt(self, game: Firestorm) -> Text:
        if top := self.top(game):
            return _("{card} is about to take effect", card=top.card)

        match self.occasion:
            case Occasion.TIME_POINT:
                return _time_point_text(game)
            case Occasion.BEFORE_CARD:
                return _("{players}: about to play a card", players=game.active)
            case Occasion.BEFORE_ATTACK:
                return _("{players}: about to attack", players=game.active)
            case Occasion.BEFORE_END:
                return _("{players}: about to end the turn", players=game.active)
            case _:
                return _("{players}: {phase}", players=game.active, phase=PHASES[game.phase])

    def _is_over(self, game: Firestorm) -> bool:
        if self.top(game):
            return False

        has_lost_its_phase = self.occasion is Occasion.PHASE and game.phase is Phase.MAIN
        return self.occasion is Occasion.STACK or has_lost_its_phase or not game.active

    def _stops_for(self, game: Firestorm, seat: Seat) -> bool:
        stage = self.stage(game)
        if game.now.rehearsing not in (None, seat):
            return False

        if seat in game.active and stage in (Occasion.BEFORE_CARD, Occasion.BEFORE_ATTACK, Occasion.BEFORE_END):
            return False

        # Taking back a card that has met no answer would show that there is none.
        if stage is not Occasion.BEFORE_CARD and seat not in game.active and game.players[seat].hand:
            game.now.irreversible = True

        return stops.wants_to_stop(game, seat, self) and (
            bool(game_effects.is_called_for(game, seat, stage)) or might_have_an_effect(game, seat)
        )

    def _granted_wish(self, game: Firestorm) -> Procedure:
        """Game effects go first, then interrupts, then instants; then whoever's turn it is; then the die decides."""
        wishes = {seat: choices(game, seat, self.stage(game))[wish] for seat, wish in self.wishes.items()}
        ranks = {seat: (_rank(game, wish), seat not in game.active) for seat, wish in wishes.items()}
        first = time_points.by_lot(game, [seat for seat, rank in ranks.items() if rank == min(ranks.values())])[0]

        self.wishes = {}
        for seat in wishes.keys() - {first}:
            game.tell(seat, _("{player} goes first. You will be asked again.", player=first))

        wish = wishes[first]
        return playing.PlayCard.of(wish) if isinstance(wish, Move) else wish.begin(game, first)


def choices(game: Firestorm, seat: Seat, stage: Occasion) -> "dict[str, Move | game_effects.GameEffect]":
    moves = {move.id: move for move in effects_for(game, seat)}
    return moves | {effect.id: effect for effect in game_effects.open_to(game, seat, stage)}


class Wish(Procedure):
    """One player's word in a window."""

    player: Seat
    wish: Private[str | None] = None

    @step
    def choose(self, game: Firestorm) -> None:
        window = game.within(Priority)
        stage, top = window.stage(game), window.top(game)
        options = [
            option_for(game, each) if isinstance(each, Move) else each.option
            for each in choices(game, self.player, stage).values()
        ]
        question: Choose[Move | game_effects.GameEffect] = Choose(
            seat=self.player,
            topic=Topic.PRIORITY,
            about=(stage, game.phase, str(top.number) if top else ""),
            prompt=window.prompt(game),
            rule=Rule.PRIORITY,
            options=options,
            decline=_("Pass"),
            secret=True,
            reaction=True,
        )
        self.wish = next((each.id for each in self.ask(question)), None)

    @step
    def speak(self, game: Firestorm) -> None:
        if self.wish:
            game.within(Priority).wishes[self.player] = self.wish


def _rank(game: Firestorm, wish: "Move | game_effects.GameEffect") -> int:
    return RANKS[game.cards[wish.card].abilities[wish.ability or 0].kind] if isinstance(wish, Move) else 0


def _time_point_text(game: Firestorm) -> Text:
    point = game.time_points[-1]
    things = game.labels(point.subjects)
    match point.point:
        case Point.DAMAGED:
            hits = [
                _("{amount} to {thing}", amount=amount, thing=game.label(thing)) for thing, amount in point.hits.items()
            ]
            return _("Damage is about to be dealt: {hits}", hits=hits)
        case Point.DESTROYED:
            return _("Just destroyed: {things}", things=things)
        case Point.PLAYED:
            return _("Just played: {things}", things=things)
        case Point.ATTACKED:
            return _("Under attack: {things}", things=things)
        case Point.TURN_END:
            return _("The turn ends")
        case _:
            return _("{phase} begins", phase=PHASES[game.phase])
