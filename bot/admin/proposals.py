"""Asking the table, where an admin who plays could learn something by an undo or a fix."""

from collections.abc import Sequence
from hashlib import blake2b

from bot.admin.bulletins import other_people, to_each_player
from bot.host.host import Host
from bot.host.lobby import Caller
from bot.store import outbox, proposals
from bot.store.games import GameRecord
from bot.store.outbox import Notice, Request
from bot.store.proposals import Proposal
from engine.core.escaping import plain
from engine.core.table import Entry
from engine.core.text import Text, _

PUT_TO_THE_TABLE = _("Nothing has changed yet. You play in this game, so another person at the table has to agree.")


async def needs_a_witness(host: Host, record: GameRecord, admin: Caller) -> bool:
    """Whether an admin plays or has played, and another person does."""
    has_played = bool(record.player(admin.id) or await host.loader.hands_seen(record, admin.id))
    return has_played and bool(other_people(host, record, admin.id))


async def propose(
    host: Host,
    record: GameRecord,
    admin: Caller,
    present: int,
    lines: Sequence[Text],
    *,
    target: int | None = None,
    fix: str | None = None,
) -> None:
    """The game's lock is held. Any earlier proposal is replaced, and its buttons do not fit this one."""
    key = blake2b(repr((admin.name, present, target, fix)).encode(), digest_size=8).hexdigest()
    proposal = Proposal(key, admin.id, admin.name, admin.manages_server, present, target, fix)
    terms = _("-# One other person at the table has to agree, in the game's channel, before the game moves on.")

    asked = [seat for seat, player in record.seated.items() if player.user_id not in (None, admin.id)]
    request = Request(key, tuple(map(Entry, [*lines, terms])), tuple(asked))
    await host.database.commit(
        proposals.keep(record.id, proposal),
        outbox.add(record.id, [request, Notice(anew=True)]),
        to_each_player(host, record, admin.id, [*lines, terms]),
    )


def agreed_by(witness: Caller | None) -> list[Text]:
    return [_("{name} has agreed to it.", name=plain(witness.name))] if witness else []
