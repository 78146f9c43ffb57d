"""The one message of a game that is kept up to date: its lobby, or who is awaited. It holds public facts only."""

from collections import defaultdict
from collections.abc import Collection

from bot.delivery.messenger import Button, Letter
from bot.games.levels import level_told
from bot.games.registry import module_of
from bot.host.premises import Premise, stamp_of
from bot.language.markup import channel_link, clipped, from_now, mention
from bot.store.games import GameRecord, Player
from bot.store.outbox import Notice, Request
from bot.store.preferences import Preferences
from bot.timers.game_timers import REACTION, GameTimers
from bot.timers.waking_hours import is_awake
from engine.core.escaping import plain
from engine.core.procedure import Interruption
from engine.core.question import Seat
from engine.core.table import Awaited, Table
from engine.core.text import Text, Verbatim, Wording, _, _n

LONGEST_LINE = 130
"""Of a preview, which has to fit into one message."""

UNDECIDED_COLOUR = "▫️"
STOPPED = _("✋ Someone has stopped the game here. If you have asked for a stop, look at your panel.")
PAUSED = _("⏸️ **Paused**: no clock runs and nobody is pinged until `/game resume`.")
CUT_IN = _(
    "-# This has cut in on another question. If you came for that, open your panel to be pinged when it is back."
)


def title(record: GameRecord) -> Text:
    return _("**{name}** (game {number})", name=plain(record.name), number=record.id)


def letterhead(record: GameRecord) -> Text:
    return _("{title} in {channel}", title=title(record), channel=channel_link(record.channel_id))


def how_secrets_come(reader: Preferences) -> Text:
    """For whoever takes a seat."""
    if reader.takes_direct_messages:
        return _("-# Your secrets will come by direct message. `/settings direct_messages:False` turns that off.")

    return _("-# You get no direct messages. Your secrets come privately with your next command or click.")


def introduced(record: GameRecord, player: Player, *, mentioned: bool = False) -> Text:
    """A player's name, after their colour and their seat if there are such."""
    name: Text | Verbatim = _("computer")
    if player.user_id is not None:
        name = mention(player.user_id) if mentioned else plain(player.name)

    setup = module_of(record.ruleset).setup
    edition = setup.edition(record.options)
    seat = player.seat or (_("Random faction") if setup.factions(edition) else None)
    if colours := setup.colours(edition):
        emoji = Verbatim(colours.get(player.colour or "", UNDECIDED_COLOUR))
        if seat is None:
            return _("{colour} {name}", colour=emoji, name=name)

        return _("{colour} {faction} · {name}", colour=emoji, faction=seat, name=name)

    return _("{faction} · {name}", faction=seat, name=name) if seat else _("{name}", name=name)


def lobby_notice(record: GameRecord, say: Wording) -> Letter:
    setup = module_of(record.ruleset).setup
    empty = record.seats - len(record.players)
    lines = [title(record), setup.describe(record.options)]
    lines += [introduced(record, player) for player in record.players]
    start = _("Start")

    if empty:
        lines.append(_n("{count} seat is free.", "{count} seats are free.", empty))
        lines += level_told(module_of(record.ruleset), record.level)
        start = _n("Start with {count} computer player", "Start with {count} computer players", empty)

    host, edition = mention(record.host_id), setup.edition(record.options)
    if setup.factions(edition) or setup.colours(edition):
        lines.append(_("-# `/game join` picks a faction and a colour. {host} starts the game.", host=host))
    else:
        lines.append(_("-# {host} starts the game.", host=host))

    buttons = [
        Button(f"lobby:join:{record.id}", say(_("Join")), primary=True),
        Button(f"lobby:leave:{record.id}", say(_("Leave"))),
        Button(f"lobby:start:{record.id}:{stamp_of(lobby_premises(record))}", say(start)),
    ]
    if module_of(record.ruleset).rules.offering.has_choices:
        buttons.append(Button(f"options:{record.id}:0:", say(_("Options"))))

    for deed, label in setup.buttons(record.options).items():
        buttons.append(Button(f"lobby:{deed}:{record.id}", say(label)))

    return Letter("\n".join(map(say, lines)), buttons=buttons)


def lobby_premises(record: GameRecord) -> list[Premise]:
    """What the lobby's message shows, and its Start button therefore promises."""
    setup = module_of(record.ruleset).setup
    wishes = [f"{player.user_id} {player.seat} {player.colour}" for player in record.players]
    players = [introduced(record, player) for player in record.players]
    return [
        Premise(wishes, _("The players are now {players}.", players=players)),
        Premise(record.seats, _("The game now has {seats} seats.", seats=record.seats)),
        Premise(record.options, _("The set-up has changed: {game}.", game=setup.describe(record.options))),
    ]


def waiting_notice(timers: GameTimers, view: Table, say: Wording, notice: Notice) -> Letter:
    """It begins with what is wanted of those whom it pings, which is all that a phone's lock screen shows."""
    record, pings = timers.record, notice.pings
    presenter = module_of(record.ruleset).presenter
    if view.result is not None:
        return _victory(record, view, say, pings)

    lines = [say(PAUSED)] if record.paused_since is not None else []
    if offered := _called_for_an_offer(timers, view, notice):
        lines.append(say(_("🤝 **Answer an offer**")))
        lines += [say(introduced(record, record.seated[seat], mentioned=True)) for seat in offered]

    by_demand: dict[str, list[Seat]] = defaultdict(list)
    for awaited in sorted(view.awaited, key=lambda awaited: awaited.seat not in pings):
        by_demand[say(_demand(timers, awaited))].append(awaited.seat)

    for demand, seats in by_demand.items():
        lines.append(f"⏳ **{demand}**")
        lines += [say(timed(timers, seat, introduced(record, record.seated[seat], mentioned=True))) for seat in seats]

    if view.stop:
        lines += [f"⏳ **{say(view.stop)}**", say(STOPPED)]

    if view.find(Interruption):
        lines.append(say(CUT_IN))

    lines += map(say, presenter.situation(view))
    lines.append(f"-# {say(presenter.moment(view))}")
    called = [*timers.named, *offered]
    return Letter(
        clipped("\n".join(lines)),
        buttons=[
            Button(f"panel:open:{record.id}", say(_("Open my panel")), primary=True),
            Button(f"hand:{record.id}", say(_("My hand"))),
        ],
        pings=_users(record, [seat for seat in pings if seat in called]),
        mentions=_users(record, called) if record.paused_since is None else (),
    )


def _called_for_an_offer(timers: GameTimers, view: Table, notice: Notice) -> list[Seat]:
    """An offer stands only in the notice that pings for it. That ping may have waited for the morning."""
    partners = [seat for seat in timers.people if seat in notice.pings and seat in view.open_offers().values()]
    return [seat for seat in partners if seat in notice.offered or seat not in timers.named]


def _demand(timers: GameTimers, awaited: Awaited) -> Text:
    """The occasion of a reaction says what has happened, and not yet what is wanted."""
    wait = timers.waits.get(awaited.seat)
    if wait and wait.topic == REACTION:
        return _("React or pass: {occasion}", occasion=awaited.occasion)

    return awaited.occasion


def request_letter(timers: GameTimers, request: Request, say: Wording) -> Letter:
    record = timers.record
    awake = [seat for seat, person in timers.people.items() if seat in request.pings and is_awake(person, timers.now)]
    mentions = " ".join(mention(user_id).words for user_id in _users(record, request.pings))
    demand = say(_("**Agree or refuse:** {players}", players=Verbatim(mentions)))
    return Letter(
        clipped("\n".join([demand, *(clipped(say(entry.text), LONGEST_LINE) for entry in request.lines)])),
        buttons=[
            Button(f"request:agree:{record.id}:{request.key}", say(_("Agree")), primary=True),
            Button(f"request:refuse:{record.id}:{request.key}", say(_("Refuse"))),
        ],
        pings=_users(record, awake),
    )


def timed(timers: GameTimers, seat: Seat, line: Text) -> Text:
    """A line about an awaited seat, with its deadline if it has one."""
    if seat in timers.on_the_clock and timers.waits[seat].shut_out:
        return _("{line} · cannot see this channel, so no clock runs", line=line)

    deadline = timers.deadline(seat)
    if deadline is None:
        return line

    if timers.waits[seat].warned is None:
        return _("{line} · time is up {when}", line=line, when=from_now(deadline))

    return _("{line} · ⏰ **the clock passes for you {when}**", line=line, when=from_now(deadline))


def standings(record: GameRecord, view: Table, *, mentioned: bool = False) -> list[Text]:
    return [
        _(
            "{player}: {standing}",
            player=introduced(record, player, mentioned=mentioned),
            standing=module_of(record.ruleset).presenter.standing(view, seat),
        )
        for seat, player in record.seated.items()
    ]


def _victory(record: GameRecord, view: Table, say: Wording, pings: Collection[Seat]) -> Letter:
    lines = [
        *([view.result.headline] if view.result else []),
        *standings(record, view, mentioned=True),
        _("-# `/game end` closes the game and frees this channel."),
    ]
    return Letter("\n".join(map(say, lines)), pings=_users(record, pings), mentions=_users(record, record.seated))


def _users(record: GameRecord, seats: Collection[Seat]) -> list[int]:
    return [player.user_id for seat, player in record.seated.items() if seat in seats and player.user_id is not None]
