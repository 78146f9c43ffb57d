"""What a player says ahead about the rest of their turn, where their draft cannot see that far."""

from typing import Any

from data.ti4 import Rule
from engine.core.abilities.supposing import Horizon
from engine.core.confirmed import Planned
from engine.core.orders import Order
from engine.core.procedure import Procedure
from engine.core.question import Answer, Choose, Option, Question, Seat
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.payment import Currency, bill
from engine.ti4.rules.production import Produce, Shop
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.strategic_action import StrategicAction
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.state import Game
from engine.ti4.topics import Topic

END, ASK = "end_turn", "ask_me"


class EndTurn(Order):
    turn: int

    def describe(self, game: Game) -> Text:
        return _("End your turn once your action is over.")

    def has_ended(self, game: Game) -> bool:
        return game.turns != self.turn or game.active_player is None

    def answer(self, game: Game, question: Question[Any]) -> Answer | None:
        return {} if question.topic == Topic.END_TURN and question.formality else None


def will_be_away_at_the_end(game: Game, player: Seat) -> bool:
    """Whether a draft has ended within the player's last action, and they will have left by the time that is over."""
    turn = game.find(Turn)
    if turn is None or turn.player != player or not game.find(Action) or turn.has_action_left(game):
        return False

    return bool(game.find(Horizon) or game.find(StrategicAction)) and not EndTurn.given_by(game, player)


def ask_end_of_turn(asker: Procedure, game: Game, player: Seat) -> list[Order]:
    question = Choose(
        seat=player,
        topic=CoreTopic.ORDER,
        about=(END,),
        prompt=_("And once this action is over?"),
        rule=Rule.ACTION_PHASE,
        options=[
            Option(END, END, _("End my turn"), _("The game need not wait for you")),
            Option(ASK, ASK, _("Ask me"), _("For a deal before your turn ends")),
        ],
        suggestion={END: 1},
    )
    return [EndTurn(player=player, turn=game.turns)] if asker.pick(question) == END else []


def as_if_won(view: Game) -> Game:
    """A copy in which the active player has cleared the system of other ships, and has come to produce if they can."""
    won = view.twin()
    action = won.within(TacticalAction)
    for ship in ships_in(won, action.system):
        if ship.owner != action.player:
            del won.units[ship.id]

    if production := Produce.in_system(won, action.player, action.system):
        won.stack.append(production)
    return won


def ask_production(asker: Procedure, view: Game) -> list[Planned]:
    """What the active player produces after their battle, and how they pay."""
    won = as_if_won(view)
    production = won.find(Produce)
    if production is None:
        return []

    shop = Shop(won, production)
    question = shop.question()
    if not question.options:
        return []

    price = shop.price(asker.ask(question))
    payment = bill(won, production.player, price, Currency.RESOURCES, credit=shop.terms.credit)
    asker.ask(payment)
    return _given_to(asker, [question, payment])


def _given_to(asker: Procedure, questions: list[Question[Any]]) -> list[Planned]:
    """The answers to those of the questions that had to be asked."""
    answers = ((question, asker.replies.get(question.seat, {}).get(question.key)) for question in questions)
    return [Planned.of(question, answer) for question, answer in answers if answer is not None]


def produced_as_said(game: Game, question: Question[Any], said: list[Planned]) -> Answer | None:
    """The player is asked after all if the price has changed, or their losses leave new units without capacity."""
    production = game.now.askers.get(question.id)
    planned = next((each for each in said if each.key == question.key), None)
    if planned is None or not isinstance(production, Produce) or not production.uses_production:
        return None

    if question.topic == Topic.PAY:
        return planned.answer if planned.fits(question) else None

    is_sound = not question.refusal(planned.answer) and not Shop(game, production).strands(
        question.read(planned.answer)
    )
    return planned.answer if is_sound else None
