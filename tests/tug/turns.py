"""The rules, in the order of `rulebook/base.toml`."""

from dataclasses import dataclass
from enum import auto

from engine.core.abilities.events import BaseEvent
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.drawing import draw_cards
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat
from engine.core.result import Result
from engine.core.text import Text, _
from engine.core.topics import BaseTopic
from tests.tug.editions import PACES, RAIN
from tests.tug.state import Tug

CARDS_DEALT = 2
LAST_ROUND = 8
SLACK, SLACK_IN_RAIN = 2, 3


class Topic(BaseTopic):
    EFFORT = auto()


class Contest(Procedure):
    """Rule 1."""

    @step
    def deal(self, game: Tug) -> None:
        game.deck.shuffle_in(game.reveal(), [])
        for seat in game.seats:
            game.hands[seat] += draw_cards(game, seat, game.deck, CARDS_DEALT)

    @step
    def play_a_round(self, game: Tug) -> Next:
        game.round += 1
        if game.round < LAST_ROUND:
            self.go_to(self.play_a_round)

        return [Turn(player=seat) for seat in game.seats]

    @step
    def call_time(self, game: Tug) -> None:
        game.result = Result(tuple(seat for seat in game.seats if game.lead_of(seat) > 0), on_points=False)


class Turn(Procedure):
    """Rule 2."""

    player: Seat

    @step
    def begin(self, game: Tug) -> None:
        game.begin(f"round {game.round}, {self.player}")
        game.log(_("{player}'s turn", player=self.player), heading=True)

    @step
    def choose(self, game: Tug) -> Next:
        effort = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.EFFORT,
                prompt=_("Pull, lean or rest"),
                rule="turns",
                options=[Option("pull", Pull), Option("lean", Lean), Option("rest", Rest)],
            )
        )
        return effort(player=self.player)

    @step
    def measure(self, game: Tug) -> None:
        if winners := tuple(seat for seat in game.seats if game.lead_of(seat) >= PACES.of(game.edition)):
            game.result = Result(winners)


class Lean(Procedure):
    player: Seat

    @step
    def lean(self, game: Tug) -> None:
        game.haul(self.player, 1)
        game.log(_("{player} leans back, and gains a pace.", player=self.player))


class Rest(Procedure):
    player: Seat

    @step
    def rest(self, game: Tug) -> None:
        game.log(_("{player} rests.", player=self.player))
        game.hands[self.player] += draw_cards(game, self.player, game.deck)


@dataclass
class Strength(Query):
    """The paces that a pull gains. Cards change it."""

    paces: int


class Pull(BaseEvent):
    """Rule 3. As an event, it has a window for cards before its steps and one after them."""

    player: Seat

    def occasion(self, timing: Timing) -> Text:
        return _("{player} is about to pull", player=self.player)

    @step
    def pull(self, game: Tug) -> None:
        face = game.roll("pull")
        slack = SLACK_IN_RAIN if RAIN.is_in(game.edition) else SLACK
        paces = max(0, settle(game, Strength(face - slack)).paces)

        game.haul(self.player, paces)
        game.log(_("{player} rolls a {face}, and gains {paces}.", player=self.player, face=face, paces=paces))
