"""What is particular about typing in one game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.typing.menu import Menu
from bot.typing.vocabulary import Vocabulary
from engine.core.edition import Edition
from engine.core.question import Pay, Question
from engine.core.table import Table
from engine.core.text import Glossary

G = TypeVar("G", bound=Table)


@dataclass(frozen=True)
class Dialect(Generic[G]):
    """As it stands, it knows things by the names in the game's glossary. A subclass adds short forms."""

    glossary: Callable[[G | None], Glossary]

    def vocabulary(self, edition: Edition) -> Vocabulary:
        return Vocabulary(self.glossary(None))

    def menu(self, question: Question[Any], view: G) -> Menu:
        """It is only ever given the seat's own view: no match and no message can depend on a hidden card."""
        return Menu(question, self.vocabulary(view.edition), self.glossary(view))

    def is_matter_of_course(self, question: Question[Any]) -> bool:
        """Whether it is answered as suggested when a command reaches past it."""
        return question.incidental or (isinstance(question, Pay) and not question.decline)

    def is_passed_over(self, question: Question[Any]) -> bool:
        """Whether it is declined when a command reaches past it."""
        return question.reaction
