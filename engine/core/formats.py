"""A position is saved with the number of its format, and brought up to date as it is read."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeAlias

from engine.core.procedure import Record
from engine.core.visibility import Public

Json: TypeAlias = dict[str, Any]
Migration: TypeAlias = Callable[[Json], None]
"""Changes a saved position in place."""


@dataclass
class Formats:
    """Those that one game's positions have had. The first has no number in its saves."""

    migrations: dict[int, Sequence[Migration]]
    """By the format that they lead to. Those of a released format are never changed."""
    for_commands: Sequence[Migration] = ()
    """A command is kept without a format, in the report of a fault. So these leave alone what is up to date."""

    @property
    def current(self) -> int:
        return max(self.migrations, default=1)

    def up_to_date(self, saved: str | bytes | bytearray) -> bytes | bytearray:
        """Raises a `ValueError` for what is no position of this release or an earlier one."""
        saved = saved.encode() if isinstance(saved, str) else saved
        if saved.startswith(b'{"format":%d,' % self.current):
            return saved

        position = json.loads(saved)
        with migrating():
            stored = position.pop("format", 1)
            if stored not in range(1, self.current + 1):
                raise ValueError("an unknown format")

            for later in range(stored + 1, self.current + 1):
                for migrate in self.migrations[later]:
                    migrate(position)

        return json.dumps({"format": self.current, **position}, separators=(",", ":"), ensure_ascii=False).encode()


@contextmanager
def migrating() -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("it does not fit its format") from error


class Stamped(Record):
    """A record that is saved with its format, and can be read from any earlier one."""

    formats: ClassVar[Formats] = Formats({})

    format: Public[int] = 0

    def model_post_init(self, _context: Any, /) -> None:
        self.format = self.formats.current

    @classmethod
    def model_validate_json(cls, json_data: str | bytes | bytearray, **options: Any) -> Self:
        return super().model_validate_json(cls.formats.up_to_date(json_data), **options)


def procedures_in(saved: object, name: str) -> Iterator[Json]:
    """For a migration: each procedure of a name, whether it is running, queued or stored as an effect."""
    if isinstance(saved, dict):
        if saved.get("procedure") == name:
            yield saved
        saved = list(saved.values())

    for part in saved if isinstance(saved, list) else ():
        yield from procedures_in(part, name)
