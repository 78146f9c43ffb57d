"""An admin's fix and skip. Each is a public step, which `/admin undo` takes back."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.admin.bulletins import to_each_player
from bot.admin.proposals import PUT_TO_THE_TABLE, agreed_by, needs_a_witness, propose
from bot.admin.undo import Past, Point
from bot.host.faults import Fault, arose_in_the_rules
from bot.host.host import Change, Host
from bot.host.loader import Loaded
from bot.host.lobby import Caller, require_admin
from bot.host.premises import Premise, Stamp, outdated, require_unchanged
from bot.store import outbox
from bot.store.games import GameRecord
from bot.store.history import Kind
from bot.store.outbox import Pictures
from engine.core import skipping
from engine.core.command import advance
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.table import Entry, Table
from engine.core.text import Text, Wording, _, _n
from engine.core.unplayed import unseal

logger = logging.getLogger(__name__)


async def fix(host: Host, game_id: int, caller: Caller, change: Callable[[Table], str]) -> list[Text]:
    """`change` alters the game, logs what it does, and returns that as `Referee.fix` reads it. Returns the reply."""
    async with host.changing(game_id) as record:
        present, game = await _in_hand(host, record, caller)
        with _refusing_faults(game_id):
            deeds = change(game)
            done = [entry.text for entry in game.now.entries if entry.audience is None]
            if not done:
                raise Refusal(_("That would change nothing."))

            stakes = await _stakes(host, present, game, caller)
            if not stakes:
                await _store_fix(host, present, game, caller)
                return [*done, _("-# The table is told. `/admin undo` takes this back.")]

        heading = _("🗳️ {name} asks to fix the game by hand.", name=plain(caller.name))
        lines = [heading, *stakes, *(_("> {line}", line=line) for line in done)]
        await propose(host, record, caller, (await Past.of(host, record, caller)).present, lines, fix=deeds)
        return [*stakes, PUT_TO_THE_TABLE]


async def fix_as_agreed(host: Host, record: GameRecord, caller: Caller, deeds: str, *, witness: Caller) -> None:
    """The game's lock is held."""
    present, game = await _in_hand(host, record, caller)
    with _refusing_faults(record.id):
        present.module.referee.fix(game, deeds)
        await _store_fix(host, present, game, caller, witness)


async def _stakes(host: Host, present: Loaded, fixed: Table, caller: Caller) -> list[Text]:
    """Why a fix has to wait for another person's agreement, if it has to."""
    record = present.record
    if not await needs_a_witness(host, record, caller):
        return []

    identities = await host.loader.hands_seen(record, caller.id)
    own = next((seat for seat, player in record.seated.items() if player.identity in identities), None)
    return present.module.referee.exposures(
        present.module.rules.read(present.snapshot.state).view(None), fixed.view(None), own
    )


async def _store_fix(host: Host, present: Loaded, game: Table, caller: Caller, witness: Caller | None = None) -> None:
    news = [_("🔧 {name} has fixed the game by hand.", name=plain(caller.name)), *agreed_by(witness)]
    game.now.entries[:0] = map(Entry, news)
    news = [entry.text for entry in game.now.entries if entry.audience is None]

    unseal(game, present.record.seated)
    game.log(_("-# Sealed answers are cleared. `/admin undo` takes this back."))
    await _store(host, present, Kind.FIX, game, caller, news=news)


async def preview_of_skipping(host: Host, loaded: Loaded) -> tuple[list[Text], bool]:
    """What would happen, and whether there is an answer that has failed and could be taken."""
    loaded.module.referee.require_begun(loaded.game)
    lines = [_("> {player}: {what}", player=player, what=what) for player, what in loaded.game.public_waits]
    lines = [_("**This would be skipped**"), *(lines or [_("> The step that fails")])]

    can_retry = bool(await host.faults.failed_answer(loaded.record))
    if can_retry:
        lines.append(_("An answer has made the rules fail here. It can be taken after all, without what fails."))

    lines.append(_("-# Steps that fail on the way are left out too. Orders are cleared. The table is told."))
    return lines, can_retry


def premises_of_skipping(game: Table) -> list[Premise]:
    """Answers that the table is not told of can take a game to its next step."""
    waits = [_("{player}: {what}", player=player, what=what) for player, what in game.public_waits]
    change = _("The game now waits for {waits}.", waits=waits) if waits else _("The game waits for nobody now.")
    return [Premise(list(map(Wording(), waits)), change)]


async def skip(host: Host, game_id: int, caller: Caller, previewed_at: Point, stamp: Stamp, *, retrying: bool) -> None:
    """With `retrying`, the answer that made the rules fail is taken, and only the steps that fail are left out."""
    async with host.changing(game_id) as record:
        present, stuck = await _in_hand(host, record, caller)
        past = await Past.of(host, present.record, caller)
        await past.require_still_at(previewed_at, "admin skip")
        require_unchanged(premises_of_skipping(present.game), stamp, "admin skip")

        command = await host.faults.failed_answer(present.record) if retrying else None
        if retrying and not command:
            raise outdated(_("The answer that failed can no longer be taken."), "admin skip")

        with _refusing_faults(game_id):
            game, failures = await asyncio.to_thread(skipping.skip, stuck, command)
            news = _skipped(present, caller, retrying=retrying)
            game.now.entries.insert(0, Entry(news))
            if failures:
                # Which step it was could give a card away.
                game.log(_n("⚠️ {count} failing step was left out.", "⚠️ {count} failing steps were left out.", failures))

            game.log(
                _("-# Orders are cleared. `/admin fix` makes up for what was missed, `/admin undo` takes this back.")
            )
            await _store(host, present, Kind.SKIP, game, caller, news=[news])


def _skipped(present: Loaded, caller: Caller, *, retrying: bool) -> Text:
    name, waits = plain(caller.name), present.game.public_waits
    if retrying or not waits:
        return _("⏭️ {name} has taken the game past a fault.", name=name)

    players = [player for player, _what in waits]
    return _("⏭️ {name} has skipped a step of {players}: {what}", name=name, players=players, what=waits[0][1])


async def _in_hand(host: Host, record: GameRecord, caller: Caller) -> tuple[Loaded, Table]:
    """The game as the table knows it, and a copy to change that has not been run, since running it may fail."""
    require_admin(record, caller)
    present = await host.loader.salvage(record)
    try:
        return present, present.module.rules.read(present.snapshot.state)
    except ValueError:
        raise Refusal(_("This position cannot be read. `/admin undo` goes back to before it.")) from None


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


async def _store(host: Host, present: Loaded, kind: Kind, game: Table, caller: Caller, *, news: list[Text]) -> None:
    outcome = replace(advance(game), irreversible=True)
    change = Change(kind, game, outcome, present.game.awaited, user_id=caller.id)
    told = to_each_player(host, present.record, caller.id, news)
    await host.store(present.record, present.snapshot, change, outbox.add(present.record.id, [Pictures()]), told)


async def report_in(host: Host, channel_id: int | None, error: Exception) -> Text | None:
    """Report a failure of the rules under a draft or a panel. Returns what the user is told, if it was one."""
    if not arose_in_the_rules(error):
        return None

    try:
        record = await host.loader.find(channel_id)
        snapshot = await host.history.snapshot(record.id, record.step)
        await host.faults.announce(record, snapshot.state, error)
    except Exception:
        logger.warning("Channel %s: a fault could not be reported", channel_id)
        return None

    return Fault().reason
