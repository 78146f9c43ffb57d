"""What a list would lead to if nobody else did anything. It is worked out on the player's view, so it leaks nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from data.okima.vocabulary import Stage
from engine.core.question import Refusal, Seat
from engine.okima.lists.actions import carry_out
from engine.okima.rules.income import capacity
from engine.okima.rules.relations import partners
from engine.okima.state.empire import ListEntry
from engine.okima.state.politics import Pact
from engine.okima.state.table import Okima


@dataclass
class Forecast:
    game: Okima
    seat: Seat
    entries: Sequence[ListEntry]
    failures: list[tuple[ListEntry, Refusal]] = field(default_factory=list)

    @classmethod
    def of(cls, game: Okima, seat: Seat, entries: Sequence[ListEntry] = ()) -> Self:
        """Before the first entry."""
        bare = game.model_copy(update={"stack": [], "plans": {}, "sealed": {}})
        foreseen = bare.view(seat).twin()
        for partner in partners(foreseen, seat, Pact.ARMS):
            foreseen.empires[partner].stock = capacity(foreseen, partner)

        return cls(foreseen, seat, entries)

    def play(self, stage: Stage) -> None:
        if stage is not Stage.CHOICES:
            self.game.empires[self.seat].grants = []

        for entry in self.entries:
            if entry.stage is stage:
                try:
                    carry_out(self.game, self.seat, entry)
                except Refusal as refusal:
                    self.failures.append((entry, refusal))

    def through(self, last: Stage = Stage.PLANS) -> Self:
        stages = list(Stage)
        for stage in stages[: stages.index(last) + 1]:
            self.play(stage)

        return self
