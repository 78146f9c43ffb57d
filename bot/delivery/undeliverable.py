"""What people are told when something on Discord keeps a game from going on, and what they can do about it."""

from bot.delivery.messenger import Failure
from bot.language.markup import mention
from bot.store.games import GameRecord, Player
from engine.core.escaping import plain
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _

HOST = Seat("host")
"""Stands for a seat in the address of a direct message, since a lobby has no seats yet."""

NO_PICTURES = _("-# The pictures cannot be posted here. `/board` shows them. The bot needs Attach Files.")
NO_PINS = _(
    "-# No map is pinned: the bot needs Pin Messages, and room among the pins. `/game settings pinned_map:True` tries"
    " again."
)


def shut_out(record: GameRecord, failure: Failure) -> list[Entry]:
    """A direct message for each player, or for the host of a lobby."""
    cause = _(
        "⚠️ The bot can no longer post in this game's channel. Allow it to View Channel and Send Messages there,"
        " unlock the thread, or mention the bot there if the thread is private."
    )
    if failure is Failure.MISSING:
        cause = _("⚠️ This game's channel is gone.")

    words = _(
        "{cause} Nothing is lost. {host}, or anyone who manages the server, can carry on in another channel with"
        " `/game move {number}`.",
        cause=cause,
        host=mention(record.host_id),
        number=record.id,
    )
    seats = [seat for seat in record.seated if seat not in record.computers] if record.step else [HOST]
    return [Entry(words, seat) for seat in seats]


def without_access(record: GameRecord) -> Text:
    return _(
        "⚠️ The game waits for you, and you cannot see or use its channel. No clock runs for you until you can."
        " Ask {host} or a server manager to let you in.",
        host=mention(record.host_id),
    )


def gone_from_the_server(player: Player) -> Text:
    return _(
        "⚠️ {name} has left this server. The game's host or a server manager can fill the seat with `/admin replace`.",
        name=plain(player.name),
    )
