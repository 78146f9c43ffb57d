"""Telling a saved preparation from a saved game."""

from pydantic import BaseModel

from engine.ti4.preparation.any_table import AnyTable
from engine.ti4.preparation.building import Building
from engine.ti4.preparation.milty import Milty
from engine.ti4.state import Game

TABLES: dict[str | None, type[AnyTable]] = {None: Game, "tiles": Building, "milty": Milty}


class Kind(BaseModel):
    preparing: str | None = None


def read_table(saved: str | bytes) -> AnyTable:
    """As it was saved, and not run on to its questions."""
    text = saved.encode() if isinstance(saved, str) else saved
    kind = Kind.model_validate_json(text).preparing if b'"preparing"' in text else None
    return TABLES[kind].model_validate_json(text)


def load_table(saved: str | bytes) -> AnyTable:
    table = read_table(saved)
    table.run()
    return table
