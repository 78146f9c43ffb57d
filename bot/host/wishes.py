"""The faction and the colour that a player wishes for in a lobby, in a game that has such things."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from bot.games.module import GameModule
from bot.games.registry import module_of
from bot.language.readers import keywords
from bot.store.games import GameRecord, Player
from bot.typing.names import names_like, read_name
from engine.core.edition import Edition
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _

Id = TypeVar("Id", bound=str)

RANDOM = "random"
BY_CHANCE = _("random")


@dataclass(frozen=True)
class Wishes:
    module: GameModule[Any]
    edition: Edition

    @classmethod
    def of(cls, record: GameRecord) -> Self:
        module = module_of(record.ruleset)
        return cls(module, module.setup.edition(record.options))

    @property
    def factions(self) -> Sequence[Seat]:
        return self.module.setup.factions(self.edition)

    @property
    def colours(self) -> Collection[str]:
        return self.module.setup.colours(self.edition)

    def read(self, so_far: Player, faction: str | None, colour: str | None) -> Player:
        """The player keeps what they do not name anew."""
        return replace(
            so_far,
            seat=self._read(faction, self.factions, so_far.seat, _("This game has no factions to choose from.")),
            colour=self._read(colour, self.colours, so_far.colour, _("This game has no colours to choose from.")),
        )

    def still_possible(self, player: Player) -> Player:
        """What has left the box with a set is left to chance."""
        return replace(
            player,
            seat=player.seat if player.seat in self.factions else None,
            colour=player.colour if player.colour in self.colours else None,
        )

    def suggested(self, typed: str, among: Collection[str], others: Sequence[Player]) -> dict[str, Text | str]:
        """What can be typed, each with its name."""
        taken = {wish for player in others for wish in (player.seat, player.colour)}
        may_be_random = among and any(word.startswith(typed.strip().casefold()) for word in keywords(BY_CHANCE))
        names: dict[str, Text | str] = {RANDOM: _("Random")} if may_be_random else {}
        fitting = names_like(self.module.dialect.vocabulary(self.edition), typed, among)
        return names | {str(thing): thing for thing in fitting if thing not in taken}

    def _read(self, typed: str | None, among: Collection[Id], so_far: Id | None, if_none: Text) -> Id | None:
        if typed is None:
            return so_far

        if typed.strip().casefold() in keywords(BY_CHANCE):
            return None

        if not among:
            raise Refusal(if_none)

        return read_name(self.module.dialect.vocabulary(self.edition), typed, among)
