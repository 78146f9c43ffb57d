"""What a simulation counts in this game."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.core.abilities.triggers import When
from engine.core.command import Command
from engine.core.draft import Draft
from engine.core.playtesting import Playtesting, Progress
from engine.core.question import Answer, Question, Seat
from engine.core.table import Entry
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti3.computer.answers import answer
from engine.ti3.rules.action_cards import SHOWN
from engine.ti3.rules.opening import Opening
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game

LONGEST_DRAFT = 40

PLAYS = _("{player} plays {card}.").message
FOLLOWS = _("{player} follows {card}.").message


class AtTheTable(Playtesting[Game]):
    def seats(self, game: Game) -> Sequence[Seat]:
        return game.seats

    def progress(self, game: Game) -> Progress:
        return Progress(game.round, game.turns)

    def used_in_set_up(self, game: Game) -> Iterable[str]:
        kinds = game.repertoire.triggered[When(Opening)]
        return [kind.card for kind in kinds if issubclass(kind, RaceAbility) and kind.holders(game)]

    def plays_a_card(self, entry: Entry) -> bool:
        return entry.text.message == PLAYS and bool(entry.cards)

    def is_a_look(self, entry: Entry) -> bool:
        return entry.text.message == SHOWN.message

    def follows(self, entry: Entry) -> bool:
        return entry.text.message == FOLLOWS

    def cause_of_wait(self, question: Question[Any]) -> str:
        return " ".join(reversed(question.about)) if question.topic == CoreTopic.REACT else question.topic

    def answer(self, view: Game, question: Question[Any]) -> Answer:
        return answer(view, question)

    def draft(self, game: Game, seat: Seat, *, with_orders: bool) -> Command:
        view = game.view(seat)
        draft = Draft.on(view, seat, view.questions[0].id)
        while draft.question and len(draft.answers) < LONGEST_DRAFT:
            draft.add(answer(draft.view, draft.question))

        return draft.command()

    def is_on_turn(self, game: Game, seat: Seat) -> bool:
        return game.active_player == seat
