"""Turn times and dice luck, read from the public log. What has been undone does not count."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import cast

from bot.delivery.notices import introduced, title
from bot.host.host import Host
from bot.host.undo import line_of_play
from bot.store.games import GameRecord
from bot.timers.waking_hours import HOUR, MINUTE
from engine.core.dice import SIDES
from engine.core.table import Entry
from engine.core.text import Text, _, _n

TURN_HEADING = "{player}'s turn"


@dataclass
class Figures:
    turns: list[int] = field(default_factory=list)
    """For how long the player was awaited in each of their finished turns."""
    answers: list[int] = field(default_factory=list)
    dice: list[tuple[int, int]] = field(default_factory=list)
    """What each die needed, and what it showed."""


async def statistics(host: Host, record: GameRecord) -> list[Text]:
    figures = await _gathered(host, record)
    lines = [title(record)]
    for seat, player in record.seated.items():
        lines.append(introduced(record, player))
        lines += [_("> {line}", line=line) for line in (*_times(figures[seat]), _luck(figures[seat].dice))]

    return [*lines, _("-# Times are medians of how long the table waited for that player, without pauses.")]


async def _gathered(host: Host, record: GameRecord) -> dict[str, Figures]:
    line = [step.number for step in line_of_play(await host.history.steps(record.id), record.step)]
    waited: dict[int, dict[str, int]] = defaultdict(dict)
    for wait in await host.timers.waited(record.id):
        waited[wait.step][wait.seat] = wait.seconds

    figures: dict[str, Figures] = defaultdict(Figures)
    active, spent = "", 0
    for number, entries in (await host.history.entries(record.id, line)).items():
        spent += waited[number].get(active, 0)
        for seat, seconds in waited[number].items():
            figures[seat].answers.append(seconds)

        for entry in (entry for entry in entries if entry.audience is None):
            player = str(entry.text.values.get("player"))
            figures[player].dice += _dice(entry)
            if entry.heading:
                figures[active].turns.append(spent)
                active, spent = player if entry.text.message == TURN_HEADING else "", 0

    return figures


def _dice(entry: Entry) -> Iterator[tuple[int, int]]:
    """Those of a roll for hits, or of a reroll."""
    groups = entry.text.values.get("dice")
    for group in groups if isinstance(groups, list) else []:
        if isinstance(group, Text) and isinstance(needs := group.values.get("needs"), int):
            yield from ((needs, face) for face in cast("Sequence[int]", group.values["faces"]))


def _times(figures: Figures) -> Iterator[Text]:
    if turns := figures.turns:
        yield _n("{count} turn: {time}", "{count} turns: {time} each", len(turns), time=_duration(median(turns)))

    if answers := figures.answers:
        yield _n(
            "Awaited once: {time}",
            "Awaited {count} times: {time} each, {longest} at most",
            len(answers),
            time=_duration(median(answers)),
            longest=_duration(max(answers)),
        )


def _luck(dice: Sequence[tuple[int, int]]) -> Text:
    if not dice:
        return _("No dice yet")

    hits = sum(face >= needs for needs, face in dice)
    expected = sum(min(SIDES, max(0, SIDES + 1 - needs)) / SIDES for needs, _face in dice)
    luck = round(hits - expected, 1)
    return _n(
        "{count} die: {hits}, {expected} expected ({luck})",
        "{count} dice: {hits}, {expected} expected ({luck})",
        len(dice),
        hits=_n("{count} hit", "{count} hits", hits),
        expected=expected,
        luck=_("+{number}", number=abs(luck)) if luck >= 0 else luck,
    )


def _duration(seconds: float) -> Text:
    hours, rest = divmod(round(seconds), HOUR)
    minutes = rest // MINUTE
    return _("{hours} h {minutes} min", hours=hours, minutes=minutes) if hours else _("{minutes} min", minutes=minutes)
