"""Lines of the log as a message shows them: in their players' colours, and cut where a turn ends."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bot.games.registry import module_of
from bot.language.markup import clipped, fits, worded
from bot.store.games import GameRecord
from engine.core.table import Entry
from engine.core.text import Text, Value, Wording

MOST_EXHIBITS = 4
"""Discord takes 10 pictures in a message, and the table's own need room."""
OPENS_A_BLOCK = ("-# ", "- ", "> ")


@dataclass(frozen=True)
class Narrator:
    say: Wording
    colours: Mapping[str, str] = field(default_factory=dict)
    """An emoji for each seat."""

    def account(self, entries: Sequence[Entry], room: int) -> tuple[str, int]:
        """As many entries as there is room for, but at least one, and their number."""
        lines: list[str] = []
        exhibits = 0
        for entry in entries:
            line = self._line(entry)
            exhibits += bool(entry.exhibit)
            if lines and (exhibits > MOST_EXHIBITS or not fits([*lines, line], room)):
                break

            lines.append(line)

        return clipped("\n".join(lines).strip(), room), len(lines)

    def whole(self, entries: Sequence[Entry]) -> str:
        return "\n".join(map(self._line, entries)).strip()

    def _line(self, entry: Entry) -> str:
        """It has the colour of the player whom it is about."""
        words = worded(entry, self.say)
        named = (thing for value in (entry.text.values.get("player", ""), entry.text) for thing in _ids_in(value))
        colour = next((self.colours[seat] for seat in named if seat in self.colours), None)
        if colour and not words.startswith((colour, *OPENS_A_BLOCK)):
            words = f"{colour} {words}"

        return f"\n{words}" if entry.heading else words


def colours_of(record: GameRecord) -> dict[str, str]:
    setup = module_of(record.ruleset).setup
    emojis = setup.colours(setup.edition(record.options))
    return {
        seat: emojis[player.colour]
        for seat, player in record.seated.items()
        if player.colour and player.colour in emojis
    }


def lines_before_the_running_turn(entries: Sequence[Entry]) -> int:
    """The last headings open the turn that has just begun. Without such, all that has happened is past."""
    start = max((place for place, entry in enumerate(entries) if entry.heading), default=0)
    while start and entries[start - 1].heading:
        start -= 1

    return start if start or all(entry.heading for entry in entries) else len(entries)


def _ids_in(value: Value) -> Iterator[str]:
    match value:
        case str():
            yield value
        case Text():
            for part in value.values.values():
                yield from _ids_in(part)
        case list() | tuple():
            for part in value:
                yield from _ids_in(part)
