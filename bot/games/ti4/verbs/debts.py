"""`/debt`: noting, listing and settling debts and promises."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.games.ti4.ledger import listed, told_debt, told_note
from bot.games.ti4.verbs.onlookers import public_view, suggest_players
from bot.games.ti4.verbs.repair import begun
from bot.host.host import Change
from bot.host.loader import seat_of
from bot.store.history import Kind
from bot.typing.players import read_player
from bot.verbs.request import Request, Told
from bot.verbs.verb import Group, Suggestions, Words, verb
from engine.core.command import Outcome
from engine.core.escaping import one_line
from engine.core.question import Refusal, Seat
from engine.core.table import Entry
from engine.core.text import Text, _
from engine.ti4.rules.debts import debts_of, note_debt, settle_debt, word_promise
from engine.ti4.rules.transactions import PROMISE
from engine.ti4.state import Game

DEBT = Group("debt", _("Debts and promises. The table sees them, and they bind nobody"))
PLAYER = Words("player", _("A faction, colour, name or mention"), suggest_players)
WHAT = Words("what", _("For example: 2 tg next round. At most 100 characters"))


@verb("owe", _("Note what you owe or promise another player"), PLAYER, WHAT, group=DEBT)
async def owe(request: Request, player: str, what: str) -> Told:
    return await _note(request, player, what, is_own=True)


@verb("owed", _("Note what another player owes or has promised you"), PLAYER, WHAT, group=DEBT)
async def owed(request: Request, player: str, what: str) -> Told:
    return await _note(request, player, what, is_own=False)


@verb("list", _("Show the open debts and promises of this game"), group=DEBT)
async def list_(request: Request) -> Told:
    loaded, view = await public_view(request)
    lines = listed(view.debts) or [_("Nobody has noted a debt. `/debt owe` and `/debt owed` do.")]
    return Told.lines(loaded.say, *lines)


async def _own_debts(request: Request, text: str) -> Suggestions:
    loaded, view = await public_view(request)
    seat, say = request.seat, loaded.say
    labels = {
        str(each.number): f"{each.number} · {say(each.debtor)} → {say(each.creditor)}: {each.words}"
        for each in (debts_of(view, seat) if seat else [])
    }
    return {number: label for number, label in labels.items() if text.casefold() in label.casefold()}


@verb(
    "settle",
    _("Strike off a debt or promise that you have a part in. No goods change hands"),
    Words("number", _("Its number in the list"), _own_debts),
    group=DEBT,
)
async def settle(request: Request, number: str) -> Told:
    digits = number.strip(" #.")
    wanted = int(digits) if digits.isdecimal() and len(digits) < 10 else 0

    def strike_off(game: Game, seat: Seat) -> Text:
        return _("{player} strikes off: {debt}.", player=seat, debt=told_debt(settle_debt(game, seat, wanted)))

    return await _change(request, strike_off)


async def _note(request: Request, player: str, words: str, *, is_own: bool) -> Told:
    loaded, _view = await public_view(request)
    other = read_player(player, loaded.record)

    def note(game: Game, seat: Seat) -> Text:
        debtor, creditor = (seat, other) if is_own else (other, seat)
        return told_note(note_debt(game, seat, debtor, creditor, one_line(words)))

    return await _change(request, note)


async def word_promises(request: Request, *typed: str) -> list[str]:
    """For each, the id by which an offer can hold it. An empty one stays empty."""
    if not any(typed):
        return list(typed)

    async with _step(request) as (game, seat, _news):
        return [words and f"{PROMISE}/{word_promise(game, seat, one_line(words))}" for words in typed]


async def _change(request: Request, deed: Callable[[Game, Seat], Text]) -> Told:
    async with _step(request) as (game, seat, news):
        news.append(deed(game, seat))

    return Told.lines(request.say, *news)


@asynccontextmanager
async def _step(request: Request) -> AsyncIterator[tuple[Game, Seat, list[Text]]]:
    """It is a step of the game like an offer, but no command: an answer cannot hold a player's own words."""
    host, user_id = request.host, request.caller.id
    async with host.changing(request.record.id) as record:
        seat, loaded = seat_of(record, user_id), await host.loader.load(record)
        game = begun(loaded.game)
        if game.result is not None:
            raise Refusal(_("This game is over."))

        news: list[Text] = []
        yield game, seat, news

        outcome = Outcome(list(map(Entry, news)), irreversible=False, milestone=False)
        kind = Kind.COMMAND if news else Kind.ORDERS
        await host.store(record, loaded.snapshot, Change(kind, game, outcome, game.awaited, seat, user_id))


VERBS = [owe, owed, list_, settle]
