"""Turn times and dice luck, read from the public log. What has been undone does not count."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median

from bot.delivery.notices import introduced, title
from bot.games.registry import module_of
from bot.host.host import Host
from bot.host.undo import line_of_play
from bot.store.games import GameRecord
from bot.timers.waking_hours import HOUR, MINUTE
from engine.core.table import Entry
from engine.core.text import Text, _, _n


@dataclass
class Figures:
    turns: list[int] = field(default_factory=list)
    """For how long the player was awaited in each of their finished turns."""
    answers: list[int] = field(default_factory=list)


async def statistics(host: Host, record: GameRecord) -> list[Text]:
    presenter = module_of(record.ruleset).presenter
    line = [step.number for step in line_of_play(await host.history.steps(record.id), record.step)]
    logs = {
        number: [entry for entry in entries if entry.audience is None]
        for number, entries in (await host.history.entries(record.id, line)).items()
    }
    figures = await _gathered(host, record, logs)
    log = [entry for entries in logs.values() for entry in entries]

    lines = [title(record)]
    for seat, player in record.seated.items():
        lines.append(introduced(record, player))
        lines += [_("> {line}", line=line) for line in (*_times(figures[seat]), *presenter.luck(log, seat))]

    return [*lines, _("-# Times are medians of how long the table waited for that player, without pauses.")]


async def _gathered(host: Host, record: GameRecord, logs: Mapping[int, Sequence[Entry]]) -> dict[str, Figures]:
    presenter = module_of(record.ruleset).presenter
    waited: dict[int, dict[str, int]] = defaultdict(dict)
    for wait in await host.timers.waited(record.id):
        waited[wait.step][wait.seat] = wait.seconds

    figures: dict[str, Figures] = defaultdict(Figures)
    active, spent = "", 0
    for number, entries in logs.items():
        spent += waited[number].get(active, 0)
        for seat, seconds in waited[number].items():
            figures[seat].answers.append(seconds)

        for heading in (entry for entry in entries if entry.heading):
            figures[active].turns.append(spent)
            active, spent = presenter.whose_turn(heading) or "", 0

    return figures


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


def _duration(seconds: float) -> Text:
    hours, rest = divmod(round(seconds), HOUR)
    minutes = rest // MINUTE
    return _("{hours} h {minutes} min", hours=hours, minutes=minutes) if hours else _("{minutes} min", minutes=minutes)
