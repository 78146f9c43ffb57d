"""What a game offers that has odds for typed battles."""

from collections import Counter
from collections.abc import Iterable
from typing import Protocol, TypeVar

from bot.odds.written import WrittenBattle
from engine.core.edition import Edition
from engine.core.odds import Odds, Victor

B = TypeVar("B")


class Calculator(Protocol[B]):
    """It and its battles are sent to other processes."""

    def stage(self, written: WrittenBattle, edition: Edition) -> B:
        """Raises a `Refusal` for a name that the edition lacks, or a battle that no game could hold."""

    def forecast(self, battle: B) -> Odds:
        """By the best method that there is for it, though that may take seconds."""

    def fight(self, battle: B, numbers: Iterable[int], seed: str) -> Counter[Victor]:
        """With the procedures of a real game, once for each number. The same number and seed roll the same dice."""
