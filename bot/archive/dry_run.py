"""Trying stored games and fault reports against the installed release. Nothing is stored."""

import sqlite3
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.archive.damage import require_whole_history
from bot.archive.stored import game_row, latest_snapshot
from bot.games.module import GameModule
from bot.games.registry import module_of
from bot.host.faults import Report
from bot.panels.panel import Panel
from bot.panels.rehearsal import Rehearser
from bot.panels.sketch import Sketch
from bot.panels.voice import Voice
from bot.store.files import copy, require_intact
from bot.store.upgrades import current_format, opened, upgrade
from data.catalogues import SOURCE_LANGUAGE
from engine.core.command import Command, advance, apply
from engine.core.draft import Draft, DraftFault
from engine.core.question import Refusal, Seat
from engine.core.table import Table
from engine.core.text import Text, Verbatim, Wording, _


@contextmanager
def as_if_upgraded(path: Path) -> Iterator[sqlite3.Connection]:
    """A database in the current format: itself, or else an upgraded copy."""
    with opened(path) as (connection, version):
        require_intact(connection)
        if version == current_format():
            yield connection
            return

        with TemporaryDirectory(dir=path.parent) as folder:
            copy(connection, Path(folder) / path.name)
            with closing(sqlite3.connect(Path(folder) / path.name, isolation_level=None)) as twin:
                upgrade(twin, path, version)
                yield twin


def trouble_with(connection: sqlite3.Connection, game_id: int) -> Text | None:
    """It says neither where nor why, since the operator may be playing."""
    row = game_row(connection, game_id)
    stage = _("this release does not have its game")
    try:
        module = module_of(row["ruleset"])

        stage = _("its set-up cannot be read")
        module.setup.describe(row["options"])
        if not row["step"]:
            return None

        stage = _("it does not load")
        snapshot = latest_snapshot(connection, row)
        game = module.rules.load(snapshot)

        stage = _("it cannot be played on")
        if row["status"] == "running":
            _play_on(game, snapshot, module)

        stage = _("an earlier step is damaged")
        require_whole_history(connection, game_id)
    except Exception as error:
        return _("{stage} ({error})", stage=stage, error=Verbatim(type(error).__name__))

    return None


def replay(report: Report) -> str | None:
    """The traceback, if the fault is still there."""
    module = module_of(report.ruleset)
    try:
        snapshot = report.snapshot.encode()
        game = module.rules.load(snapshot)
        if report.command:
            apply(game, report.command)
            if sequel := module.setup.sequel(game):
                advance(sequel)
            game.save()
        elif report.draft:
            Draft.of(game, report.draft.seat, report.draft.opening, report.draft.answers)
        else:
            _play_on(game, snapshot, module)
            for seat in module.setup.seating(game):
                module.presenter.hand(game.view(seat), seat)
                for policy in module.players.values():
                    policy(game, seat)

                _panel(game, seat, module).screen(None)

            for seat, stored in report.panels:
                if seat in module.setup.seating(game):
                    _panel(game, seat, module).screen(Sketch.model_validate_json(stored))
    except Refusal:
        raise
    except Exception as error:
        cause = error.__cause__ if isinstance(error, DraftFault) else error
        return "".join(traceback.format_exception(cause))

    return None


def _panel(game: Table, seat: Seat, module: GameModule[Any]) -> Panel:
    return Panel(
        Rehearser(game, seat), Voice(module.rules.glossary(game.view(None)), SOURCE_LANGUAGE), module.presenter
    )


def _play_on(game: Table, snapshot: bytes, module: GameModule[Any]) -> None:
    """Word each open question, and give its suggested answer on a copy."""
    if not game.questions and game.result is None:
        raise RuntimeError("the game is not over and asks nobody")

    say = Wording(module.rules.glossary(game.view(None)))
    for question in game.questions:
        for words in (question.prompt, *(option.name for option in question.options)):
            say(words)

        apply(module.rules.load(snapshot), Command(seat=question.seat, question=question.id, answer=question.suggest()))
