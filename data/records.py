"""Reading a JSON file of components into frozen models."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter


class Record(BaseModel):
    """One line of a data file."""

    model_config = ConfigDict(frozen=True, extra="forbid")


RecordT = TypeVar("RecordT", bound=Record)


def read(model: type[RecordT], path: str) -> list[RecordT]:
    """The records of a file in this package, such as `ti4/topics.json`."""
    return read_file(model, files("data").joinpath(path))


def read_file(model: type[RecordT], file: Traversable) -> list[RecordT]:
    records = TypeAdapter[list[RecordT]](list[model])  # type: ignore[valid-type]
    return records.validate_json(file.read_bytes())
