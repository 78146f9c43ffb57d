"""A person's answer to what an admin has proposed."""

from bot.admin import fixes
from bot.admin.bulletins import to_each_player
from bot.admin.undo import Past, Point, set_game_back
from bot.host.host import Host
from bot.host.loader import seat_of
from bot.host.lobby import Caller, is_admin
from bot.store import outbox, proposals
from bot.store.games import GameRecord
from bot.store.outbox import Notice
from bot.store.proposals import Proposal, Proposals
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.table import Entry
from engine.core.text import _


async def agree(host: Host, game_id: int, person: Caller, key: str) -> None:
    """Carry out exactly what was shown, in the position that it was shown for."""
    async with host.changing(game_id) as record:
        proposal, past = await _still_open(host, record, key)
        if person.id == proposal.user_id:
            raise Refusal(_("It takes another person at the table to agree."))

        seat_of(record, person.id)
        if proposal.target is not None:
            await set_game_back(host, record, past, _admin(proposal), Point(proposal.target), witness=person)
        elif proposal.fix is not None:
            await fixes.fix_as_agreed(host, record, _admin(proposal), proposal.fix, witness=person)

        await host.database.commit(proposals.drop(game_id))


async def refuse(host: Host, game_id: int, person: Caller, key: str) -> None:
    """The admin may withdraw it in the same way."""
    async with host.changing(game_id) as record:
        proposal, _past = await _still_open(host, record, key)
        news = _("{name} has withdrawn their request. Nothing has changed.", name=plain(person.name))
        if person.id != proposal.user_id:
            seat_of(record, person.id)
            news = _(
                "{name} has refused the request of {admin}. Nothing has changed.",
                name=plain(person.name),
                admin=plain(proposal.name),
            )

        await host.database.commit(
            proposals.drop(game_id),
            outbox.add(game_id, [Entry(news), Notice(anew=True)]),
            to_each_player(host, record, person.id, [news]),
        )


async def _still_open(host: Host, record: GameRecord, key: str) -> tuple[Proposal, Past]:
    proposal = await Proposals(host.database).of(record.id)
    if proposal is None or proposal.key != key:
        raise Refusal(_("That request has been answered, or replaced by a newer one."))

    if not is_admin(record, _admin(proposal)):
        raise Refusal(_("That request has lapsed, since {name} is no longer the host.", name=plain(proposal.name)))

    past = await Past.of(host, record, _admin(proposal))
    if past.present != proposal.present:
        raise Refusal(_("That request has lapsed, since the game has moved on. Nothing has changed."))

    return proposal, past


def _admin(proposal: Proposal) -> Caller:
    return Caller(proposal.user_id, proposal.name, proposal.manages_server)
