"""An admin's fix and skip. Each is a public step, which `/admin undo` takes back."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace

from bot.host.faults import Fault, arose_in_the_rules
from bot.host.host import Change, Host
from bot.host.lobby import Caller, require_admin
from bot.host.markup import plain
from bot.host.past import Past, Point
from bot.host.premises import Premise, Stamp, outdated, require_unchanged
from bot.host.shelf import Loaded
from bot.store import outbox
from bot.store.history import Kind
from bot.store.outbox import Pictures
from engine.core import skipping
from engine.core.command import advance
from engine.core.question import Refusal
from engine.core.table import Entry, Table
from engine.core.text import Text, _, _n

logger = logging.getLogger(__name__)


async def fix(host: Host, game_id: int, caller: Caller, change: Callable[[Table], None]) -> list[Entry]:
    """`change` alters the game and logs what it does. Returns those lines."""
    async with _in_hand(host, game_id, caller) as (present, game):
        with _refusing_faults(game_id):
            change(game)
            done = [entry for entry in game.now.entries if entry.audience is None]
            if not done:
                raise Refusal(_("That would change nothing."))

            game.unseal(present.record.seated)
            game.log(_("-# Sealed answers are cleared. `/admin undo` takes this back."))
            game.now.entries.insert(0, Entry(_("🔧 {name} has fixed the game by hand.", name=plain(caller.name))))
            await _store(host, present, Kind.FIX, game, caller)

        return done


def premises_of_skipping(host: Host, game: Table) -> list[Premise]:
    """Answers that the table is not told of can take a game to its next step."""
    waits = [_("{player}: {what}", player=each.seat, what=each.occasion) for each in game.awaited]
    change = _("The game now waits for {waits}.", waits=waits) if waits else _("The game waits for nobody now.")
    return [Premise(list(map(host.wording(), waits)), change)]


async def skip(host: Host, game_id: int, caller: Caller, previewed_at: Point, stamp: Stamp, *, retrying: bool) -> None:
    """With `retrying`, the answer that made the rules fail is taken, and only the steps that fail are left out."""
    async with _in_hand(host, game_id, caller) as (present, stuck):
        past = await Past.of(host, present.record, caller)
        await past.require_still_at(previewed_at, "admin skip")
        require_unchanged(premises_of_skipping(host, present.game), stamp, "admin skip")

        command = await host.faults.failed_answer(present.record) if retrying else None
        if retrying and not command:
            raise outdated(_("The answer that failed can no longer be taken."), "admin skip")

        with _refusing_faults(game_id):
            game, failures = await asyncio.to_thread(skipping.skip, stuck, command)
            game.now.entries.insert(0, Entry(_skipped(present, caller, retrying=retrying)))
            if failures:
                # Which step it was could give a card away.
                game.log(_n("⚠️ {count} failing step was left out.", "⚠️ {count} failing steps were left out.", failures))

            game.log(
                _("-# Orders are cleared. `/admin fix` makes up for what was missed, `/admin undo` takes this back.")
            )
            await _store(host, present, Kind.SKIP, game, caller)


def _skipped(present: Loaded, caller: Caller, *, retrying: bool) -> Text:
    name, awaited = plain(caller.name), present.game.awaited
    if retrying or not awaited:
        return _("⏭️ {name} has taken the game past a fault.", name=name)

    players = [each.seat for each in awaited]
    return _("⏭️ {name} has skipped a step of {players}: {what}", name=name, players=players, what=awaited[0].occasion)


@asynccontextmanager
async def _in_hand(host: Host, game_id: int, caller: Caller) -> AsyncIterator[tuple[Loaded, Table]]:
    """The game as the table knows it, and a copy to change that has not been run, since running it may fail."""
    async with host.changing(game_id) as record:
        require_admin(record, caller)
        present = await host.salvage(record)
        try:
            game = host.ruleset.read(present.snapshot.state)
        except ValueError:
            raise Refusal(_("This position cannot be read. `/admin undo` goes back to before it.")) from None

        yield present, game


@contextmanager
def _refusing_faults(game_id: int) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        if not arose_in_the_rules(error):
            raise

        logger.warning("Game %d: the rules fail after an admin's change, with a %s", game_id, type(error).__name__)
        reason = _(
            "The rules cannot go on from there, so nothing has changed. Try `/admin skip` or `/admin undo` first."
        )
        raise Refusal(reason) from None


async def _store(host: Host, present: Loaded, kind: Kind, game: Table, caller: Caller) -> None:
    outcome = replace(advance(game), irreversible=True)
    change = Change(kind, game, outcome, present.game.awaited, user_id=caller.id)
    await host.store(present.record, present.snapshot, change, outbox.add(present.record.id, [Pictures()]))


async def report_in(host: Host, channel_id: int | None, error: Exception) -> Text | None:
    """Report a failure of the rules under a draft or a panel. Returns what the user is told, if it was one."""
    if not arose_in_the_rules(error):
        return None

    try:
        record = await host.find(channel_id)
        snapshot = await host.history.snapshot(record.id, record.step)
        await host.faults.announce(record, snapshot.state, error)
    except Exception:
        logger.warning("Channel %s: a fault could not be reported", channel_id)
        return None

    return Fault().reason
