from copy import deepcopy

import pytest

from engine.core.orders import Order
from engine.core.procedure import PROCEDURES
from engine.ti4.rules.tactical_action import TacticalAction
from tests.saves import manifest


@pytest.fixture(scope="module")
def current():
    return manifest.current()


def test_no_change_strands_a_stored_game_without_a_migration(current):
    stored = manifest.stored()
    has_migration = current["format"] > stored["format"]

    assert has_migration or manifest.strandings(stored, current) == [], "add a migration: see docs/upgrades.md"


def test_the_manifest_is_up_to_date(current):
    assert current == manifest.stored(), "run `python -m tests.saves`"


def test_it_covers_orders_and_the_tables_of_a_draft(current):
    orders = [name for name, kind in PROCEDURES.items() if issubclass(kind, Order)]

    for name in [*orders, "Game", "Player", "Unit", "MiltyDraft", "Lot", "Building", "Options"]:
        assert f"fields of {name}" in current["names"]


def test_renaming_a_step_in_the_code_is_noticed(current, monkeypatch):
    monkeypatch.setattr(
        TacticalAction, "steps", tuple(name.replace("invasion", "landing") for name in TacticalAction.steps)
    )

    assert manifest.strandings(current, manifest.current()) == ["steps of TacticalAction: invasion is gone"]


@pytest.mark.parametrize(
    ("change", "strands"),
    [
        (lambda names: names.pop("fields of Sabotage"), True),
        (lambda names: names["fields of Unit"].pop("damaged"), True),
        (lambda names: names["fields of Unit"].update(damaged="int"), True),
        (lambda names: names["fields of Unit"].update(veteran="bool (required)"), True),
        (lambda names: names["values of UnitKind"].remove("pds"), True),
        (lambda names: names["ids of cards"].remove("sabotage"), True),
        (lambda names: names.update({"table games": "id INTEGER"}), True),
        (lambda names: names.update({"table notes": "id INTEGER"}), True),
        (lambda names: names["fields of Unit"].update(veteran="bool"), False),
        (lambda names: names["fields of Unit"].update(damaged="bool | None"), False),
        (lambda names: names["steps of TacticalAction"].insert(2, "explore"), False),
        (lambda names: names.update({"fields of Explore": {"player": "Seat (required)"}}), False),
    ],
)
def test_only_changes_that_old_games_cannot_survive_need_a_migration(current, change, strands):
    changed = deepcopy(current)
    change(changed["names"])

    assert bool(manifest.strandings(current, changed)) is strands
