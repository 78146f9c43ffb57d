"""How players type: a card in play goes by its name or by its number."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bot.games.presenter import named_in
from bot.typing.dialect import Dialect
from bot.typing.menu import Menu
from bot.typing.vocabulary import Vocabulary, spellings
from engine.core.question import Option, Question
from engine.firestorm.state import Firestorm


class CardMenu(Menu):
    def implied(self, part: str, option: Option[Any]) -> Iterator[str]:
        yield from super().implied(part, option)
        yield from named_in(option.label or ())


@dataclass(frozen=True)
class FirestormDialect(Dialect[Firestorm]):
    def menu(self, question: Question[Any], view: Firestorm) -> Menu:
        glossary = self.glossary(view)
        things = {thing for option in question.options for thing in (*option.parts, *named_in(option.label or ()))}
        names = [(thing, name) for thing in things if glossary.name(thing) for name in spellings(thing, glossary)]
        return CardMenu(question, Vocabulary(glossary, names), glossary)
