"""`/whisper`. The words wait in the outbox until they are delivered, and are kept nowhere else."""

import re

from bot.host.loader import seat_of
from bot.store import outbox
from bot.store.games import GameRecord
from bot.typing.errors import Unreadable
from bot.typing.players import players_like, read_player
from bot.typing.words import check
from bot.verbs.request import Request, Told
from bot.verbs.verb import Suggestions, Words, verb
from engine.core.escaping import one_line, plain
from engine.core.question import Refusal, Seat
from engine.core.table import Entry
from engine.core.text import _

LONGEST_WHISPER = 800
"""It fits one message even if every character has to be escaped."""
SEPARATOR = re.compile(r"[,;+&]|\s(?:and|und)\s|(?<=>)(?=\s*\S)|(?=<@)", re.IGNORECASE)


def _listeners(typed: str, record: GameRecord) -> list[Seat]:
    """Spaces separate players only where the words are no name together."""
    check(typed)
    seats = []
    for part in filter(None, map(str.strip, SEPARATOR.split(typed))):
        try:
            seats.append(read_player(part, record))
        except Unreadable:
            seats += [read_player(word, record) for word in part.split()]

    return list(dict.fromkeys(seats))


async def _suggest(request: Request, typed: str) -> Suggestions:
    *earlier, last = typed.split(",")
    before = "".join(f"{each.strip()}, " for each in earlier)
    return {before + value: before + name for value, name in players_like(last, request.record, request.say).items()}


@verb(
    "whisper",
    _("Send other players a private message. The table does not learn of it"),
    Words("to", _("One or more players, with commas between"), _suggest),
    Words("message", _("What you tell them"), longest=LONGEST_WHISPER),
)
async def whisper(request: Request, to: str, message: str) -> Told:
    async with request.host.changing(request.record.id) as record:
        if not record.step:
            raise Refusal(_("This game has not started yet."))

        seat = seat_of(record, request.caller.id)
        if not record.whispers:
            raise Refusal(_("This table has switched whispers off."))

        listeners = [listener for listener in _listeners(to, record) if listener != seat]
        if not listeners:
            raise Refusal(_("Name another player."))

        if deaf := [listener for listener in listeners if listener in record.computers]:
            raise Refusal(_("Computer players read no whispers, so nothing was sent: {players}.", players=deaf))

        if not one_line(message):
            raise Refusal(_("Say what you want to tell them."))

        words = _(
            "🤫 {player} ({name}) whispers to {players}: {whisper}",
            player=seat,
            name=plain(record.seated[seat].name),
            players=listeners,
            whisper=plain(message),
        )
        await request.host.database.commit(outbox.add(record.id, [Entry(words, listener) for listener in listeners]))

    return Told.lines(request.say, words)
