"""Names are the save format. This lists them all, and finds the changes that would strand a stored game."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from types import UnionType
from typing import Annotated, ForwardRef, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from bot.archive.tables import layouts
from bot.store.upgrades import migrate
from engine.core.procedure import Procedure
from engine.core.text import Text

REQUIRED = " (required)"


def _path(game, version):
    return game.folder / f"manifest-{version}.json"


def stored(game, version):
    """With today's names for the classes that have been renamed."""
    text = _path(game, version).read_text(encoding="utf-8")
    for then, now in game.renamed.items():
        text = re.sub(rf"\b{then}\b", now, text)

    return json.loads(text)


def write(game, manifest):
    """One line to each thing, so that a change reads well in a diff."""
    lines = [f" {json.dumps(name)}: {json.dumps(entry)}" for name, entry in manifest["names"].items()]
    names = ",\n".join(lines)
    _path(game, manifest["format"]).write_text(
        f'{{"format": {manifest["format"]}, "names": {{\n{names}\n}}}}\n', encoding="utf-8"
    )


def current(game):
    """Each thing by its kind and name: a list of the names in it, or its fields with their types."""
    names = {f"ids of {kind}": sorted(map(str, things)) for kind, things in game.ids().items()}
    for root in (Procedure, *game.classes(), *game.tables(), *game.records()):
        _describe(root, names)

    return {"format": game.current_format, "names": dict(sorted((names | game.forms()).items()))}


def tables(version):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        migrate(database, 0, version)
        return {
            f"table {table.name}": ", ".join(f"{name} {each.type}" for name, each in table.columns.items())
            for table in layouts(database).values()
        }


def strandings(old, new):
    """The changes after which something stored under the old names no longer loads or reads the same, tables aside."""
    found = []
    for name, before in old["names"].items():
        after = new["names"].get(name)
        if name.startswith("table "):
            continue

        if after is None:
            found.append(f"{name} is gone")
        elif isinstance(before, dict):
            found += _stranded_fields(name, before, after)
        elif isinstance(before, list):
            found += [f"{name}: {member} is gone" for member in before if member not in after]
            kept = [member for member in after if member in before]
            if name.startswith("steps of") and kept != sorted(kept, key=before.index):
                found.append(f"{name} are in another order")
        elif before != after:
            found.append(f"{name} has changed")

    return found


def _stranded_fields(name, before, after):
    """A snapshot spells out every field, so one that loses its default strands nothing."""
    for field in {**before, **after}:
        old, new = (fields.get(field, "").removesuffix(REQUIRED) for fields in (before, after))
        if not new:
            yield f"{name}: {field} is gone"
        elif not old and after[field].endswith(REQUIRED):
            yield f"{name}: {field} is new and has no default"
        elif old and new not in (old, f"{old} | None"):
            yield f"{name}: {field} was {old} and is {new}"


def _describe(kind, names):
    """The name of a type. What it is made of is added to `names`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _describe(parts[0], names)
    if origin is Literal:
        return repr(list(parts))
    if origin in (Union, UnionType):
        return " | ".join(_describe(part, names) for part in parts)
    if origin:
        return f"{origin.__name__}[{', '.join(_describe(part, names) for part in parts)}]"
    if isinstance(kind, ForwardRef):
        return kind.__forward_arg__
    if not isinstance(kind, type):
        return getattr(kind, "__name__", str(kind))

    if issubclass(kind, Enum):
        names[f"values of {kind.__name__}"] = [member.value for member in kind]
    elif issubclass(kind, BaseModel) and f"fields of {kind.__name__}" not in names:
        _describe_model(kind, names)
    elif kind is Text:
        names["fields of Text"] = dict.fromkeys(kind.__dataclass_fields__, "any")
    elif is_dataclass(kind):
        names[f"fields of {kind.__name__}"] = {
            field.name: _describe(field.type, names) + REQUIRED * (field.default is field.default_factory is MISSING)
            for field in fields(kind)
        }

    return "None" if kind is type(None) else kind.__name__


def _describe_model(model, names):
    model.model_rebuild()
    fields = names[f"fields of {model.__name__}"] = {}
    is_procedure = issubclass(model, Procedure) and model is not Procedure
    if is_procedure:
        names[f"steps of {model.__name__}"] = list(model.steps)

    for name, field in model.model_fields.items():
        if not field.exclude and not (is_procedure and name in Procedure.model_fields):
            fields[name] = _describe(field.annotation, names) + REQUIRED * field.is_required()
