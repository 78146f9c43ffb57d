"""Every field of every game says who may see it."""

import pytest

from engine.core.procedure import Procedure
from engine.core.table import Table
from engine.games import game_ids, rules_of


def classes_in(packages, base):
    family = [base]
    for member in family:
        family += member.__subclasses__()

    return {member for member in family if member.__module__.startswith(packages)}


@pytest.mark.parametrize("game_id", game_ids())
def test_no_field_is_undeclared(game_id):
    """Mark each field that this lists, as engine/core/visibility.py says. Orders are private as a whole."""
    rules_of(game_id)
    tables = classes_in(f"engine.{game_id}.", Table)
    packages = ("engine.core.", f"engine.{game_id}.")
    procedures = classes_in(packages, Procedure)

    assert tables
    for table in tables:
        assert table.screen().undeclared(table, *procedures) == set()
