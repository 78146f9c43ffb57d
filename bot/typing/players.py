"""A command's field that names a player: by faction, colour, name or mention."""

import re

from bot.games.registry import module_of
from bot.store.games import GameRecord
from bot.typing.errors import Ambiguous, Unreadable
from bot.typing.lexicon import MISTYPED
from bot.typing.names import names_like, read_name
from bot.typing.vocabulary import Vocabulary
from bot.typing.words import check, key_of
from engine.core.escaping import plain
from engine.core.question import Seat
from engine.core.text import Text, Wording, _

MENTION = re.compile(r"<@!?([0-9]{1,20})>")


def read_player(typed: str, record: GameRecord) -> Seat:
    """Anyone may call themselves Sol or Blue, so a name that fits two players is refused."""
    check(typed)
    if mention := MENTION.fullmatch(typed.strip()):
        return _mentioned(mention, record)

    meant = _meant_by(typed, record)
    if len(meant) > 1:
        reason = _(
            "That could mean {players}. Pick one of the suggestions, or give a colour or a mention.",
            players=[_described(seat, record) for seat in meant],
        )
        raise Ambiguous(reason)

    handles = _handles(record)
    return meant[0] if meant else handles[read_name(_vocabulary(record), typed, handles)]


def unmistakable(seat: Seat, record: GameRecord) -> str:
    """What a suggestion fills in for a seat."""
    player = record.seated[seat]
    clear = [handle for handle in (seat, player.colour) if handle and _meant_by(handle, record) in ([], [seat])]
    return next(iter(clear), seat if player.user_id is None else f"<@{player.user_id}>")


def players_like(typed: str, record: GameRecord, say: Wording) -> dict[str, str]:
    """Suggestions for a half-typed player."""
    handles, seated = _handles(record), record.seated
    seats = [handles[handle] for handle in names_like(_vocabulary(record), typed, handles)]
    seats += [seat for seat, player in seated.items() if typed.strip().casefold() in (player.name or "").casefold()]
    return {unmistakable(seat, record): " · ".join(filter(None, (say(seat), seated[seat].name))) for seat in seats}


def with_seats(text: str, record: GameRecord) -> str:
    """Each mention gives way to the seat of that person."""
    return MENTION.sub(lambda mention: f" {_mentioned(mention, record)} ", text).strip()


def _mentioned(mention: re.Match[str], record: GameRecord) -> Seat:
    player = record.player(int(mention[1]))
    if player is None or player.seat is None:
        raise Unreadable(_("The person you mention has no seat in this game."))

    return player.seat


def _vocabulary(record: GameRecord) -> Vocabulary:
    module = module_of(record.ruleset)
    return module.dialect.vocabulary(module.setup.edition(record.options)).knowing(_handles(record))


def _handles(record: GameRecord) -> dict[str, Seat]:
    return {handle: seat for seat, player in record.seated.items() for handle in (seat, player.colour) if handle}


def _meant_by(typed: str, record: GameRecord) -> list[Seat]:
    """If it is somebody's name: all who have that name, or whose faction or colour begins with it."""
    seats = [seat for seat, player in record.seated.items() if player.name and _key(player.name) == _key(typed)]
    if seats:
        distances = _vocabulary(record).matches(key_of(typed))
        seats += [seat for handle, seat in _handles(record).items() if distances.get(handle, MISTYPED) < MISTYPED]

    return list(dict.fromkeys(seats))


def _key(name: str) -> str:
    """A name may have no letters at all."""
    return key_of(name) or name.strip(" @")


def _described(seat: Seat, record: GameRecord) -> Text:
    player = record.seated[seat]
    name = plain(player.name) if player.name else _("computer")
    if not player.colour:
        return _("{thing} ({details})", thing=seat, details=name)

    return _("{faction} ({colour}, {name})", faction=seat, colour=player.colour, name=name)
