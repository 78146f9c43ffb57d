"""What is stored of a panel between two clicks."""

from enum import StrEnum, auto
from typing import Self

from pydantic import BaseModel, ConfigDict, Field

from engine.core.command import ASIDE, ORDERS
from engine.core.question import Answer, tidy


class Slot(StrEnum):
    """A seat has a draft of each kind, so that a deal does not wipe out a half-built turn."""

    TURN = auto()
    ASIDE = auto()
    ORDERS = auto()

    @classmethod
    def of(cls, opening: str) -> "Slot":
        return cls(opening) if opening in (cls.ASIDE, cls.ORDERS) else cls.TURN


class Sketch(BaseModel):
    """The answers of a draft, and how far the player has got with the next one."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    opening: str
    """The id of the draft's first question."""
    answers: list[Answer] = Field(default_factory=list)
    picks: Answer = Field(default_factory=dict)
    """The unfinished answer."""
    focus: str | None = None
    """The option whose number is being set."""
    page: int = 0
    begun: bool = False
    """Whether the player has worked on the unfinished answer, if only to clear it."""

    @property
    def is_asked(self) -> bool:
        """Whether it answers a question of the game's, and is no deal or order."""
        return self.opening not in (ASIDE, ORDERS)

    def answered(self, *answers: Answer) -> Self:
        return type(self)(opening=self.opening, answers=[*self.answers, *answers])

    def picked(self, picks: Answer, focus: str | None = None) -> Self:
        return self.model_copy(update={"picks": tidy(picks), "focus": focus, "begun": True})

    def untouched(self) -> Self:
        """Without the unfinished answer, so that the suggestion is offered again."""
        return self.model_copy(update={"picks": {}, "focus": None, "begun": False})

    def on_page(self, page: int) -> Self:
        return self.model_copy(update={"page": page})

    def stepped_back(self) -> Self:
        """Reopen the last answer, with what was chosen still in place."""
        *earlier, last = self.answers
        return type(self)(opening=self.opening, answers=earlier, picks=last, begun=True)
