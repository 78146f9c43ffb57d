"""Reading a JSON file of components into frozen models."""

from importlib.resources import files
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter


class Record(BaseModel):
    """One line of a data file."""

    model_config = ConfigDict(frozen=True, extra="forbid")


RecordT = TypeVar("RecordT", bound=Record)


def read(model: type[RecordT], path: str) -> list[RecordT]:
    """The records of a file in this package, such as `ti4/planets.json`."""
    records = TypeAdapter[list[RecordT]](list[model])  # type: ignore[valid-type]
    return records.validate_json(files("data").joinpath(path).read_bytes())
