"""The stored games: files of each format with one game to a line, which between them hold every procedure and topic."""

import json
import lzma
from functools import cache
from pathlib import Path
from types import MappingProxyType

from pydantic import BaseModel

from bot.host.faults import Drafted
from engine.core.registry import CORE, is_written_in
from engine.core.table import Table
from engine.core.topics import BaseTopic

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
        """With the orders."""
        tags = []
        json.loads(self.snapshot, object_hook=lambda saved: tags.extend(map(saved.get, ("procedure", "order"))))
        return {tag for tag in tags if isinstance(tag, str)}

    @property
    def shown(self):
        return self.procedures | self.topics


def assert_asks(questions, asked):
    """A later release may offer more, but nothing that was on offer may be gone."""
    assert [(question.id, question.key) for question in questions] == [(each.id, each.key) for each in asked]
    for question, each in zip(questions, asked, strict=True):
        assert set(each.options) <= question.by_id.keys()


class StoredGame:
    """What one game stores, and the files that hold its manifests and samples."""

    released = 0
    """The latest of its formats that has been released."""
    migrated = MappingProxyType({})
    """Each change that would strand something stored, as the failing test words it, with its migration."""
    renamed = MappingProxyType({})
    """Today's name of each class whose name has changed and is not stored, as those of procedures and orders are."""

    def __init__(self, rules, folder=None):
        self.rules = rules
        self.registry = rules.state.registry
        self.folder = folder or FOLDER / rules.id

    def __repr__(self):
        return self.rules.id

    @property
    def current_format(self):
        return self.rules.state.formats.current

    def formats(self):
        files = self.folder.glob("format-*.jsonl.xz")
        return sorted({int(path.name.split(".")[0].removeprefix("format-")) for path in files})

    def read(self, version):
        return [save for file in sorted(self.folder.glob(f"format-{version}.*jsonl.xz")) for save in _read(file)]

    def all_saves(self):
        return [save for version in self.formats() for save in self.read(version)]

    def write(self, version, saves):
        lines = "".join(f"{save.model_dump_json()}\n" for save in sorted(saves, key=lambda save: save.shows))
        self.folder.mkdir(exist_ok=True)
        (self.folder / f"format-{version}.jsonl.xz").write_bytes(lzma.compress(lines.encode()))
        _read.cache_clear()

    def is_own(self, kind):
        return is_written_in(self.registry.package, kind)

    def classes(self):
        """The procedures and orders that it can save, without those that tests have made up."""
        return [kind for kind in self.registry.values() if self.is_own(kind) or is_written_in(CORE, kind)]

    def tables(self):
        return [kind for kind in _family(Table) if self.is_own(kind)]

    def needs_a_sample(self, kind):
        return self.is_own(kind)

    def procedures(self):
        """With its orders, and without the bases that others are built on."""
        kinds = self.classes()
        bases = {base for kind in kinds for base in kind.__bases__}
        return {kind.__name__ for kind in kinds if kind not in bases and self.needs_a_sample(kind)}

    def topics(self):
        return {topic.value for kind in _family(BaseTopic) if self.needs_a_sample(kind) for topic in kind}

    def unsampled(self, saves):
        """The procedures and topics that none of these games shows."""
        return (self.procedures() | self.topics()) - {shown for save in saves for shown in save.shown}

    def ids(self):
        """What a position may refer to, by its kind."""
        offering = self.rules.offering
        return {
            "sets": [each.id for each in offering.sets],
            "options": [f"{option.id}={value}" for option in offering.options for value in option.values],
        }

    def records(self):
        """What is stored beside positions."""
        return []

    def forms(self):
        """Further entries of the manifest, which may not change at all."""
        return {}

    def is_whole(self, game):
        """Whether a position is one that the bot could have stored, and that goes on."""
        return game.chance is not None and game.result is None and bool(game.stack)

    def searches(self, harvest):
        """Each shows the harvest some positions. The next is made only if samples are still missing."""
        return [harvest.play_games]


@cache
def _read(file):
    return [Save.model_validate_json(line) for line in lzma.decompress(file.read_bytes()).splitlines()]


def _family(base):
    return [member for child in base.__subclasses__() for member in (child, *_family(child))]
