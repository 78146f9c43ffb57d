"""How Twilight Imperium is typed."""

from typing import Any

from bot.games.ti4.typing.menu import GalaxyMenu
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.typing.dialect import Dialect
from bot.typing.typist import WayIn
from bot.typing.vocabulary import Vocabulary
from engine.core.edition import Edition
from engine.core.question import Answer, Question
from engine.core.topics import CoreTopic
from engine.ti4.editions import box_of
from engine.ti4.preparation.any_table import board_of
from engine.ti4.state import Game
from engine.ti4.topics import Topic

ACTIONS = (Topic.ACTION, Topic.END_TURN)
MATTERS_OF_COURSE = (Topic.PAY, Topic.SPECIALTIES, Topic.ROUTE, Topic.LOAD)


class GalaxyDialect(Dialect[Game]):
    def vocabulary(self, edition: Edition) -> Vocabulary:
        return vocabulary(box_of(edition))

    def menu(self, question: Question[Any], view: Game) -> GalaxyMenu:
        return GalaxyMenu(question, board_of(view))

    def is_matter_of_course(self, question: Question[Any]) -> bool:
        return question.topic in MATTERS_OF_COURSE

    def is_passed_over(self, question: Question[Any]) -> bool:
        return question.topic == CoreTopic.REACT


def by_action(action: str) -> WayIn:
    def way_in(question: Question[Any]) -> Answer | None:
        return {action: 1} if question.topic in ACTIONS and action in question.by_id else None

    return way_in


def by_following(strategy_card: str) -> WayIn:
    def way_in(question: Question[Any]) -> Answer | None:
        is_offered = question.topic == CoreTopic.FOLLOW and question.about == (strategy_card,) and question.options
        return {question.options[0].id: 1} if is_offered else None

    return way_in


def through_the_battle(question: Question[Any]) -> Answer | None:
    """A card in the hand has no suggestion, and is left to the player."""
    return question.suggestion if question.topic in (Topic.BATTLE, Topic.BATTLE_CARDS) else None
