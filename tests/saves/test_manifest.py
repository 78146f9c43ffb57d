from copy import deepcopy

import pytest

from bot.store import entries
from bot.store.upgrades import current_format
from engine.core.orders import Order
from engine.games import installed
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.state import Game
from tests.engine.core.test_simulation import Shed, SheddingRules
from tests.saves import manifest, ti4
from tests.saves.games import GAMES
from tests.saves.harvest import regenerate
from tests.saves.samples import StoredGame, assert_asks
from tests.saves.ti4 import TI4

EARLIER = range(1, current_format())


@pytest.fixture(scope="module")
def current():
    return manifest.current(TI4)


@pytest.mark.parametrize(
    ("game", "version"), [(game, version) for game in GAMES for version in range(1, game.current_format)], ids=repr
)
def test_no_change_strands_a_stored_game_without_a_migration(game, version):
    by_format = game.rules.state.formats.migrations
    migrations = [migrate for later, listed in by_format.items() if later > version for migrate in listed]
    stranded = manifest.strandings(manifest.stored(game, version), manifest.current(game))

    assert [change for change in stranded if game.migrated.get(change) not in migrations] == [], (
        "see docs/developing/saves.md"
    )


@pytest.mark.parametrize("version", EARLIER)
def test_the_tables_of_an_earlier_format_are_as_they_were(version):
    stored = manifest.stored(TI4, version)["names"]

    assert manifest.tables(version) == {name: columns for name, columns in stored.items() if name.startswith("table ")}


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_new_format_of_positions_comes_with_one_of_the_tables(game):
    """Only that keeps an earlier release from opening the database."""
    assert game.rules.state.formats.current <= current_format()


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_the_manifest_is_up_to_date(game):
    assert manifest.current(game) == manifest.stored(game, game.current_format), "run `python -m tests.saves`"


def test_it_covers_orders_and_the_tables_of_a_draft(current):
    orders = [name for name, kind in Game.registry.items() if issubclass(kind, Order)]

    for name in [*orders, "Game", "Player", "Unit", "Milty", "Lot", "Building", "Options"]:
        assert f"fields of {name}" in current["names"]


def test_renaming_a_step_in_the_code_is_noticed(current, monkeypatch):
    monkeypatch.setattr(
        TacticalAction, "steps", tuple(name.replace("invasion", "landing") for name in TacticalAction.steps)
    )

    assert manifest.strandings(current, manifest.current(TI4)) == ["steps of TacticalAction: invasion is gone"]


def test_another_form_of_the_log_is_noticed(current, monkeypatch):
    monkeypatch.setattr(ti4, "entry_to_json", lambda entry: entries.entry_to_json(entry)[::-1])

    assert manifest.strandings(current, manifest.current(TI4)) == ["form of a log line has changed"]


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
        (lambda names: names.update({"fields of Excavate": {"player": "Seat (required)"}}), False),
    ],
)
def test_only_changes_that_old_games_cannot_survive_need_a_migration(current, change, strands):
    changed = deepcopy(current)
    change(changed["names"])

    assert bool(manifest.strandings(current, changed)) is strands


def test_another_game_gets_samples_and_a_manifest_by_its_rules_alone(tmp_path, monkeypatch):
    game = StoredGame(SheddingRules(), tmp_path)
    with installed(game.rules):
        assert regenerate(game).missing == set()

    (save,) = [save for save in game.read(1) if save.topics == {"shed"}]
    assert_asks(game.rules.load(save.snapshot).questions, save.asked)
    assert "fields of TacticalAction" not in manifest.stored(game, 1)["names"]

    monkeypatch.setattr(Shed, "steps", ("begin",))
    assert manifest.strandings(manifest.stored(game, 1), manifest.current(game)) == ["steps of Shed: shed is gone"]
