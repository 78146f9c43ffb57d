"""The log as a viewer has it. Steps go by their place among the public ones, since a number would give others away."""

from dataclasses import dataclass
from typing import Self

from bot.host.undo import line_of_play
from bot.language.markup import worded
from bot.web import schema
from bot.web.sight import Sight
from engine.core.question import Refusal
from engine.core.table import Entry
from engine.core.text import _


def _is_echo(entry: Entry, earlier: list[Entry]) -> bool:
    """What is told to the table and then to a seat in the same words, as an offer may be, stands once."""
    return bool(entry.audience and earlier and earlier[-1].text == entry.text)


@dataclass(frozen=True)
class Chronicle:
    sight: Sight
    points: list[list[int]]
    """For each step that the table was told of, its number and those of the steps that followed in silence."""

    @classmethod
    async def of(cls, sight: Sight) -> Self:
        points: list[list[int]] = []
        steps = await sight.host.history.steps(sight.record.id)
        for step in reversed(list(line_of_play(steps, sight.record.step))):
            if step.public or not points:
                points.append([])
            points[-1].append(step.number)

        return cls(sight, points)

    @property
    def present(self) -> int:
        return len(self.points) - 1

    def steps_at(self, point: int) -> list[int]:
        if not 0 <= point <= self.present:
            raise Refusal(_("This game has no such step."))

        return self.points[point]

    async def entries(self, first: int, last: int) -> dict[int, list[Entry]]:
        """By point. In a draft, a player's seat went by their identity."""
        record, seat = self.sight.record, self.sight.seat
        audiences = {None, seat, record.seated[seat].identity} if seat else {None}
        steps = {point: self.steps_at(point) for point in range(first, last + 1)}
        logs = await self.sight.host.history.entries(record.id, [step for each in steps.values() for step in each])
        return {
            point: [entry for number in numbers for entry in logs[number] if entry.audience in audiences]
            for point, numbers in steps.items()
        }

    async def log(self, last: int, points: int) -> schema.Log:
        first = max(0, last - points + 1)
        lines = [
            self._line(point, place, entry)
            for point, entries in (await self.entries(first, last)).items()
            for place, entry in enumerate(entries)
            if not _is_echo(entry, entries[:place])
        ]
        return schema.Log(first=first, last=last, lines=lines)

    def _line(self, point: int, place: int, entry: Entry) -> schema.Line:
        markup, player = self.sight.markup, entry.text.values.get("player")
        rolls = [
            schema.Roll(label=markup.text(roll.label), dice=[schema.Die(**vars(die)) for die in roll.dice])
            for roll in self.sight.tabletop.rolls(entry)
        ]
        return schema.Line(
            point=point,
            place=place,
            words=markup.message(worded(entry, markup.say)),
            is_heading=entry.heading,
            is_private=entry.audience is not None,
            is_warning=entry.is_warning,
            has_exhibit=entry.exhibit is not None,
            player=player if isinstance(player, str) else None,
            rolls=rolls,
        )
