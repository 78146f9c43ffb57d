"""The stored games: one file to a format, one game to a line, each stopped at a question of another topic."""

import ast
import lzma
from pathlib import Path

from pydantic import BaseModel

import engine
from bot.host.faults import Drafted

FOLDER = Path(__file__).parent


class Save(BaseModel):
    shows: str
    """A topic, or the name of a standing order."""
    snapshot: str
    draft: Drafted | None = None
    """The way to a question that is only ever asked in a draft."""


def formats():
    return sorted(int(path.name.split(".")[0].removeprefix("format-")) for path in FOLDER.glob("format-*.jsonl.xz"))


def read(version):
    return [Save.model_validate_json(line) for line in lzma.decompress(_path(version).read_bytes()).splitlines()]


def write(version, saves):
    lines = "".join(f"{save.model_dump_json()}\n" for save in sorted(saves, key=lambda save: save.shows))
    _path(version).write_bytes(lzma.compress(lines.encode()))


def _path(version):
    return FOLDER / f"format-{version}.jsonl.xz"


def topics():
    """Every topic that the engine's source gives a question, whether or not any game has reached it."""
    found = set()
    for path in Path(engine.__file__).parent.rglob("*.py"):
        module = ast.parse(path.read_text(encoding="utf-8"))
        constants = {
            target.id: node.value
            for node in module.body
            if isinstance(node, ast.Assign)
            for target in node.targets
            if isinstance(target, ast.Name)
        }
        for node in ast.walk(module):
            for value in _given_as_topic(node):
                found.update(_strings(value, constants))

    return found


def _given_as_topic(node):
    match node:
        case ast.keyword(arg="topic") | ast.AnnAssign(target=ast.Name(id="topic")):
            return [node.value]
        case ast.Assign(targets=[ast.Name(id="topic")]):
            return [node.value]
        case ast.arguments():
            named = [*zip(reversed(node.args), reversed(node.defaults), strict=False)]
            named += zip(node.kwonlyargs, node.kw_defaults, strict=True)
            return [default for argument, default in named if argument.arg == "topic"]
        case _:
            return []


def _strings(value, constants):
    match value:
        case ast.Constant(value=str(topic)):
            return [topic]
        case ast.IfExp():
            return [*_strings(value.body, constants), *_strings(value.orelse, constants)]
        case ast.Name(id=name):
            return _strings(constants.get(name), constants)
        case _:
            return []
