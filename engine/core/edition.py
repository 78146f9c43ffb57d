"""What a table has agreed to play. It is saved with the game, so nothing that a later release adds gets into it."""

from typing import NewType, TypeAlias

from pydantic import ConfigDict, Field

from data.sets import BASE, SetId
from engine.core.procedure import Record
from engine.core.visibility import Public

OptionId = NewType("OptionId", str)
OptionValue: TypeAlias = bool | int | str


class Edition(Record):
    """An `Offering` makes one, and sees to it that its parts go together."""

    model_config = ConfigDict(frozen=True)

    sets: Public[tuple[SetId, ...]] = (BASE,)
    """In the order of their publication."""
    rules: Public[str] = "1"
    """The version of the rulebook."""
    options: Public[dict[OptionId, OptionValue]] = Field(default_factory=dict)
    """An option that is younger than the game is missing, and has its default."""

    def __hash__(self) -> int:
        return hash((self.sets, self.rules, frozenset(self.options.items())))
