"""Reading the names of components in a command's fields, and completing them."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from bot.typing.answers import read_answer
from bot.typing.completion import completions
from bot.typing.dialect import Dialect
from bot.typing.menu import Menu
from bot.typing.vocabulary import Vocabulary
from bot.verbs.request import Request
from bot.verbs.verb import Completer, Suggestions
from data.cards import CardId
from data.okima.catalogue import BLUEPRINTS
from engine.core.edition import Edition
from engine.core.question import Allocate, Choose, Option, Question
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.hexes import SPIRAL
from engine.okima.glossary import COMPONENTS, Names
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL
from engine.okima.topics import Rule, Topic

MOST_OF_ONE = 20


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(Names()).knowing([*COMPONENTS, *BLUEPRINTS])


class GalaxyMenu(Menu):
    """It knows every system, so that the rules can say why one is not among the choices."""

    def numbers(self) -> Iterable[str]:
        return {*super().numbers(), *(SPIRAL if self.question.topic in (Topic.WHERE, Topic.ORIGIN) else ())}


class OkimaDialect(Dialect[Okima]):
    def vocabulary(self, edition: Edition) -> Vocabulary:
        return vocabulary()

    def menu(self, question: Question[Any], view: Okima) -> Menu:
        return GalaxyMenu(question, vocabulary(), Names())


def _menu(things: Iterable[str], *, counted: bool = False) -> Menu:
    options = [Option(str(thing), thing, most=MOST_OF_ONE if counted else 1) for thing in things]
    kind = Allocate if counted else Choose
    question = kind(seat=NEUTRAL, topic=CoreTopic.TARGET, prompt=_("Which?"), rule=Rule.LISTS, options=options)
    return Menu(question, vocabulary(), Names())


def read_one(words: str, things: Iterable[str]) -> CardId:
    return CardId(next(iter(read_answer(words, _menu(things)))))


def read_several(words: str, things: Iterable[str]) -> list[CardId]:
    """As in `2 concave gun, simple shield`."""
    answer = read_answer(words, _menu(things, counted=True))
    return [CardId(thing) for thing, count in answer.items() for _each in range(count)]


def completing_among(things: Iterable[str], *, counted: bool = False) -> Completer:
    known = list(things)

    async def complete(request: Request, text: str) -> Suggestions:
        return completions(text, _menu(known, counted=counted), request.say)

    return complete
