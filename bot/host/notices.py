"""The one message of a game that is kept up to date: its lobby, or who is awaited. It holds public facts only."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from bot.host.markup import clipped, mention, plain
from bot.host.messenger import Button, Letter
from bot.host.ruleset import Ruleset
from bot.store.games import GameRecord, Player
from engine.core.question import Seat
from engine.core.table import Table
from engine.core.text import Text, Verbatim, Wording, _, _n

UNDECIDED_COLOUR = "▫️"


def title(record: GameRecord) -> Text:
    return _("**{name}** (game {number})", name=plain(record.name), number=record.id)


def introduced(ruleset: Ruleset[Any], player: Player, *, mentioned: bool = False) -> Text:
    """A player's colour, faction and name."""
    name: Text | Verbatim = _("computer")
    if player.user_id is not None:
        name = mention(player.user_id) if mentioned else plain(player.name)

    return _(
        "{colour} {faction} · {name}",
        colour=Verbatim(ruleset.colours.get(player.colour or "", UNDECIDED_COLOUR)),
        faction=player.seat or _("Random faction"),
        name=name,
    )


def lobby_notice(ruleset: Ruleset[Any], record: GameRecord, say: Wording) -> Letter:
    empty = record.seats - len(record.players)
    lines = [title(record), ruleset.describe(record.options)]
    lines += [introduced(ruleset, player) for player in record.players]
    start = _("Start")

    if empty:
        lines.append(_n("{count} seat is free.", "{count} seats are free.", empty))
        start = _n("Start with {count} computer player", "Start with {count} computer players", empty)

    lines.append(
        _("-# `/game join` picks a faction and a colour. {host} starts the game.", host=mention(record.host_id))
    )
    buttons = {"join": _("Join"), "leave": _("Leave"), "start": start, **ruleset.lobby_buttons(record.options)}
    return Letter(
        "\n".join(map(say, lines)),
        buttons=[Button(f"lobby:{deed}:{record.id}", say(label), deed == "join") for deed, label in buttons.items()],
    )


def waiting_notice(
    ruleset: Ruleset[Any], record: GameRecord, view: Table, say: Wording, pings: Collection[Seat]
) -> Letter:
    if view.winner is not None:
        return _victory(ruleset, record, view, say, pings)

    by_occasion: dict[str, list[Player]] = defaultdict(list)
    for awaited in view.awaited:
        by_occasion[say(awaited.occasion)].append(record.seated[awaited.seat])

    lines = []
    for occasion, players in by_occasion.items():
        lines.append(f"⏳ **{occasion}**")
        lines += [say(introduced(ruleset, player, mentioned=True)) for player in players]

    lines.append(f"-# {say(ruleset.moment(view))}")
    return Letter(
        clipped("\n".join(lines)),
        buttons=[
            Button(f"panel:open:{record.id}", say(_("Open my panel")), primary=True),
            Button(f"hand:{record.id}", say(_("My hand"))),
        ],
        pings=_users(record, [awaited.seat for awaited in view.awaited if awaited.seat in pings]),
    )


def standings(ruleset: Ruleset[Any], record: GameRecord, view: Table, *, mentioned: bool = False) -> list[Text]:
    return [
        _(
            "{player}: {standing}",
            player=introduced(ruleset, player, mentioned=mentioned),
            standing=ruleset.standing(view, seat),
        )
        for seat, player in record.seated.items()
    ]


def _victory(ruleset: Ruleset[Any], record: GameRecord, view: Table, say: Wording, pings: Collection[Seat]) -> Letter:
    lines = [
        _("🏆 **{winner} has won.**", winner=view.winner or ""),
        *standings(ruleset, record, view, mentioned=True),
        _("-# `/game end` closes the game and frees this channel."),
    ]
    return Letter("\n".join(map(say, lines)), pings=_users(record, pings))


def _users(record: GameRecord, seats: Collection[Seat]) -> list[int]:
    return [player.user_id for seat, player in record.seated.items() if seat in seats and player.user_id is not None]
