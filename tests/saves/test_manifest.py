from copy import deepcopy

import pytest

from bot.store import entries
from bot.store.upgrades import current_format
from engine.core.orders import Order
from engine.ti4.migrations import FORMATS
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.state import Game
from tests.saves import manifest
from tests.saves.migrated import MIGRATED

EARLIER = range(1, current_format())


@pytest.fixture(scope="module")
def current():
    return manifest.current()


@pytest.mark.parametrize("version", EARLIER)
def test_no_change_strands_a_stored_game_without_a_migration(current, version):
    migrations = [migrate for later, listed in FORMATS.migrations.items() if later > version for migrate in listed]
    stranded = manifest.strandings(manifest.stored(version), current)

    assert [change for change in stranded if MIGRATED.get(change) not in migrations] == [], "see docs/saves.md"


@pytest.mark.parametrize("version", EARLIER)
def test_the_tables_of_an_earlier_format_are_as_they_were(version):
    stored = manifest.stored(version)["names"]

    assert manifest.tables(version) == {name: columns for name, columns in stored.items() if name.startswith("table ")}


def test_a_new_format_of_positions_comes_with_one_of_the_tables():
    """Only that keeps an earlier release from opening the database."""
    assert FORMATS.current <= current_format()


def test_the_manifest_is_up_to_date(current):
    assert current == manifest.stored(current_format()), "run `python -m tests.saves`"


def test_it_covers_orders_and_the_tables_of_a_draft(current):
    orders = [name for name, kind in Game.registry.items() if issubclass(kind, Order)]

    for name in [*orders, "Game", "Player", "Unit", "MiltyDraft", "Lot", "Building", "Options"]:
        assert f"fields of {name}" in current["names"]


def test_renaming_a_step_in_the_code_is_noticed(current, monkeypatch):
    monkeypatch.setattr(
        TacticalAction, "steps", tuple(name.replace("invasion", "landing") for name in TacticalAction.steps)
    )

    assert manifest.strandings(current, manifest.current()) == ["steps of TacticalAction: invasion is gone"]


def test_another_form_of_the_log_is_noticed(current, monkeypatch):
    monkeypatch.setattr(manifest, "entry_to_json", lambda entry: entries.entry_to_json(entry)[::-1])

    assert manifest.strandings(current, manifest.current()) == ["form of a log line has changed"]


@pytest.mark.parametrize(
    ("change", "strands"),
    [
        (lambda names: names.pop("fields of Sabotage"), True),
        (lambda names: names["fields of Unit"].pop("damaged"), True),
        (lambda names: names["fields of Unit"].update(damaged="int"), True),
        (lambda names: names["fields of Unit"].update(veteran="bool (required)"), True),
        (lambda names: names["values of UnitKind"].remove("pds"), True),
        (lambda names: names["ids of cards"].remove("sabotage"), True),
        (lambda names: names["steps of TacticalAction"].insert(1, names["steps of TacticalAction"].pop(3)), True),
        (lambda names: names["fields of Volley"].pop("hits"), True),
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
