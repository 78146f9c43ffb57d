"""Log entries as JSON. They stay data, so that they are worded only when shown."""

import json
from collections.abc import Mapping
from typing import Any

from engine.core.table import Entry
from engine.core.text import Text, Value, Verbatim


def entry_to_json(entry: Entry) -> list[Any]:
    return [_to_json(entry.text), entry.audience, entry.heading, entry.cards, entry.exhibit, entry.dice]


def entry_from_json(saved: list[Any]) -> Entry:
    text, audience, heading, cards, exhibit, dice = saved
    return Entry(_from_json(text), audience, heading, tuple(cards), exhibit, tuple(dice))


def log_from_json(saved: bytes) -> list[Entry]:
    return [entry_from_json(entry) for entry in json.loads(saved)]


def _to_json(value: Value) -> Any:
    match value:
        case Text():
            return {"text": [value.message, {gap: _to_json(fill) for gap, fill in value.values.items()}, value.plural]}
        case Verbatim():
            return {"verbatim": value.words}
        case int() | float() | str():
            return value
        case Mapping():
            return {"counted": dict(value)}
        case _:
            return [_to_json(item) for item in value]


def _from_json(saved: Any) -> Any:
    match saved:
        case {"text": [message, values, plural]}:
            return Text(message, {gap: _from_json(fill) for gap, fill in values.items()}, plural)
        case {"verbatim": words}:
            return Verbatim(words)
        case {"counted": counted}:
            return counted
        case list():
            return [_from_json(item) for item in saved]
        case _:
            return saved
