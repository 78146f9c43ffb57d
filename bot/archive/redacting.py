"""Finding a user's names and words in what is saved of one game, and striking them out."""

import json
import re
import sqlite3
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, TypeAlias, cast

from bot.archive.stored import game_row
from bot.games.referee import Referee
from bot.games.registry import module_of
from bot.language.markup import mention
from bot.store.entries import log_from_json
from bot.store.packing import unpack
from engine.core.escaping import ZERO_WIDTH_SPACE, plain
from engine.core.text import Verbatim

Gaps: TypeAlias = dict[str, Any]

STRUCK = "…"
NO_TITLE = "Mecatol"
PEOPLE = ("name", "admin", "heir", "leaver", "host")
"""The gaps in which the log names people. Beside a `number`, the `name` is that of the game."""


@dataclass(frozen=True)
class Traces:
    """What goes from one game. People change their names, so every name goes that is not a remaining player's."""

    names: re.Pattern[str]
    """As others may have typed them."""
    remaining: Collection[str]
    notes: Collection[tuple[int, str]]
    """Each note that the user has typed, such as a debt. An undo frees a number, so the words are part of the key."""
    promises: Collection[str]
    """Those in the offers that the user has made."""
    seats: Collection[str]
    """Those that they have played."""
    is_founder: bool
    referee: Referee[Any]

    @classmethod
    def of(cls, connection: sqlite3.Connection, game_id: int, user_id: int, own_names: Collection[str]) -> Self:
        others = connection.execute("SELECT name FROM players WHERE game_id = ? AND user_id != ?", (game_id, user_id))
        remaining = {comparable(name) for (name,) in others}
        if (host_id := game_row(connection, game_id)["host_id"]) != user_id:
            remaining.add(mention(host_id).words)

        referee = module_of(game_row(connection, game_id)["ruleset"]).referee
        names, notes, promises, seats = set(own_names), set(), set(), set()
        steps = connection.execute("SELECT user_id, seat, log FROM steps WHERE game_id = ?", (game_id,))
        for author, seat, packed in steps:
            log = unpack(packed).decode()
            names |= people_in(log)
            if author == user_id:
                notes |= _notes_in(log.encode(), referee)
                promises |= {_words(gaps, "promise") for gaps in _objects_in(json.loads(log)) if "debt" not in gaps}
                seats.add(seat)

        founded = connection.execute("SELECT 1 FROM founders WHERE game_id = ? AND user_id = ?", (game_id, user_id))
        gone = _any_of(user_id, names - remaining - {STRUCK, ""})
        return cls(gone, remaining, notes, promises - {""}, seats, bool(founded.fetchall()), referee)

    def title(self, words: str) -> str:
        return NO_TITLE if self.is_founder else self.names.sub(STRUCK, words)

    def note(self, number: int, words: str) -> str:
        return STRUCK if (number, comparable(words)) in self.notes else self.promise(words)

    def promise(self, words: str) -> str:
        return STRUCK if comparable(words) in self.promises else self.names.sub(STRUCK, words)

    def person(self, name: str) -> str:
        return name if name in self.remaining else STRUCK

    def log(self, saved: str) -> str:
        """Log entries, or an item of the outbox."""

        def strike(entries: Any) -> None:
            for gaps in _objects_in(entries):
                if _words(gaps, "name") not in self.remaining:
                    _reword(gaps, "whisper", lambda _words: STRUCK)

                _reword(gaps, "whisper", partial(self.names.sub, STRUCK))
                _reword(gaps, "promise", self.promise)
                for gap in _people(gaps):
                    _reword(gaps, gap, self.person)

                if "number" in gaps:
                    _reword(gaps, "name", self.title)
                    _reword(gaps, "words", partial(self.note, gaps["number"]))

        return _changed(saved, strike) if '"verbatim"' in saved else saved

    def snapshot(self, saved: str) -> str:
        def strike(game: Any) -> None:
            for note in self.referee.saved_notes(game):
                note["words"] = self.note(note["number"], note["words"])

            for promise in (each for each in _objects_in(game) if each.keys() == {"by", "words"}):
                promise["words"] = STRUCK if promise["by"] in self.seats else self.promise(promise["words"])

        return _changed(saved, strike) if '"words"' in saved else saved


def comparable(words: str) -> str:
    """What is left of a user's words after `plain` and `_typed`."""
    return _typed(plain(words).words)


def people_in(saved: str) -> set[str]:
    objects = _objects_in(json.loads(saved)) if '"verbatim"' in saved else ()
    return {_words(gaps, gap) for gaps in objects for gap in _people(gaps)}


def _notes_in(log: bytes, referee: Referee[Any]) -> set[tuple[int, str]]:
    notes = [note.values for note in map(referee.note_in, log_from_json(log)) if note]
    return {(cast(int, note["number"]), _typed(cast(Verbatim, note["words"]).words)) for note in notes}


def _any_of(user_id: int, names: Collection[str]) -> re.Pattern[str]:
    whole_words = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(names, key=len, reverse=True)]
    return re.compile("|".join([rf"<@!?{user_id}>|(?<!\d){user_id}(?!\d)", *whole_words]), re.IGNORECASE)


def _people(gaps: Gaps) -> list[str]:
    return [] if "number" in gaps else [gap for gap in PEOPLE if _words(gaps, gap)]


def _words(gaps: Gaps, gap: str) -> str:
    match gaps.get(gap):
        case {"verbatim": str(words)}:
            return _typed(words)
        case _:
            return ""


def _typed(escaped: str) -> str:
    return re.sub(r"\\(.)", r"\1", escaped.replace(ZERO_WIDTH_SPACE, ""))


def _reword(gaps: Gaps, gap: str, change: Callable[[str], str]) -> None:
    if (words := _words(gaps, gap)) and change(words) != words:
        gaps[gap] = {"verbatim": plain(change(words)).words}


def _changed(saved: str, change: Callable[[Any], None]) -> str:
    """`change` alters the parsed JSON in place. If it alters nothing, the result is `saved` itself."""
    changed = json.loads(saved)
    change(changed)
    return saved if changed == json.loads(saved) else json.dumps(changed, separators=(",", ":"), ensure_ascii=False)


def _objects_in(value: object) -> Iterator[Gaps]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())

    for part in value if isinstance(value, list) else ():
        yield from _objects_in(part)
