"""The stored games: files of each format with one game to a line, which between them hold every procedure and topic."""

import json
import lzma
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from bot.host.faults import Drafted
from engine.core.topics import CoreTopic
from engine.ti4.state import Game
from engine.ti4.topics import Topic

FOLDER = Path(__file__).parent


class Asked(BaseModel):
    id: str
    key: str
    options: list[str]

    @classmethod
    def of(cls, question):
        return cls(id=question.id, key=question.key, options=[option.id for option in question.options])


class Save(BaseModel):
    shows: str
    """A topic, a procedure, or a procedure at one of its steps."""
    snapshot: str
    draft: Drafted | None = None
    """The way to a question that is only ever asked in a draft."""
    asked: list[Asked] | None = None
    """What the release that stored the game asked in it."""
    playable: bool = True
    """False for a position that only carries procedures which never run, such as passive abilities."""

    @property
    def topics(self):
        return {question.key.partition(":")[0] for question in self.asked or []}

    @property
    def procedures(self):
        found = set()
        json.loads(self.snapshot, object_hook=lambda saved: found.add(saved.get("procedure")))
        return found - {None}


def assert_asks(questions, asked):
    """A later release may offer more, but nothing that was on offer may be gone."""
    assert [(question.id, question.key) for question in questions] == [(each.id, each.key) for each in asked]
    for question, each in zip(questions, asked, strict=True):
        assert set(each.options) <= question.by_id.keys()


def formats():
    return sorted({int(path.name.split(".")[0].removeprefix("format-")) for path in FOLDER.glob("format-*.jsonl.xz")})


@cache
def read(version):
    files = sorted(FOLDER.glob(f"format-{version}.*jsonl.xz"))
    return [
        Save.model_validate_json(line) for file in files for line in lzma.decompress(file.read_bytes()).splitlines()
    ]


def all_saves():
    return [save for version in formats() for save in read(version)]


def write(version, saves):
    lines = "".join(f"{save.model_dump_json()}\n" for save in sorted(saves, key=lambda save: save.shows))
    (FOLDER / f"format-{version}.jsonl.xz").write_bytes(lzma.compress(lines.encode()))


def procedures():
    """Those of the engine, without the bases that others are built on."""
    ours = {name: kind for name, kind in Game.registry.items() if kind.__module__.startswith("engine.")}
    return {name for name, kind in ours.items() if not any(sub.__name__ in ours for sub in kind.__subclasses__())}


def unsampled(saves):
    """The procedures and topics that none of these games shows."""
    return (procedures() | topics()) - {shown for save in saves for shown in save.procedures | save.topics}


def topics():
    return {topic.value for topic in (*CoreTopic, *Topic)}
