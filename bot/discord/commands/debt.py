"""`/debt`: noting, listing and settling debts and promises."""

from collections.abc import Callable

from discord import app_commands

from bot.discord.replies import Interaction, answering, reply, suggestions, typing_wording, wording_for
from bot.games.ti4.ledger import listed, told_debt, told_note
from bot.games.ti4.players import read_player, suggest_players
from bot.games.ti4.showing import game_on_show, own_seat
from bot.host.host import Change
from bot.host.loader import seat_of
from bot.language.markup import one_line
from bot.store.history import Kind
from engine.core.command import Outcome
from engine.core.question import Refusal, Seat
from engine.core.table import Entry
from engine.core.text import Text, _
from engine.ti4.rules.debts import LONGEST_DEBT, debts_of, note_debt, settle_debt
from engine.ti4.state import Game

WHAT = f"For example: 2 tg next round. At most {LONGEST_DEBT} characters"

debt = app_commands.Group(name="debt", description="Debts and promises. The table sees them, and they bind nobody")


@debt.command(description="Note what you owe or promise another player")
@app_commands.describe(player="A faction, colour, name or mention", what=WHAT)
@app_commands.autocomplete(player=suggest_players)
async def owe(interaction: Interaction, player: str, what: str) -> None:
    await _note(interaction, player, what, is_own=True)


@debt.command(description="Note what another player owes or has promised you")
@app_commands.describe(player="A faction, colour, name or mention", what=WHAT)
@app_commands.autocomplete(player=suggest_players)
async def owed(interaction: Interaction, player: str, what: str) -> None:
    await _note(interaction, player, what, is_own=False)


@debt.command(name="list", description="Show the open debts and promises of this game")
async def list_(interaction: Interaction) -> None:
    async with answering(interaction):
        loaded, view = await game_on_show(interaction)
        lines = listed(view.debts) or [_("Nobody has noted a debt. `/debt owe` and `/debt owed` do.")]
        await reply(interaction, "\n".join(map(wording_for(interaction, loaded.say), lines)))


async def _own_debts(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
    try:
        loaded, view = await game_on_show(interaction)
    except Refusal:
        return []

    seat, say = own_seat(interaction, loaded), await typing_wording(interaction, loaded.say)
    labels = {
        str(each.number): f"{each.number} · {say(each.debtor)} → {say(each.creditor)}: {each.words}"
        for each in (debts_of(view, seat) if seat else [])
    }
    return suggestions({number: label for number, label in labels.items() if text.casefold() in label.casefold()})


@debt.command(description="Strike off a debt or promise that you have a part in. No goods change hands")
@app_commands.describe(number="Its number in the list")
@app_commands.autocomplete(number=_own_debts)
async def settle(interaction: Interaction, number: str) -> None:
    digits = number.strip(" #.")
    wanted = int(digits) if digits.isdecimal() and len(digits) < 10 else 0

    def strike_off(game: Game, seat: Seat) -> Text:
        return _("{player} strikes off: {debt}.", player=seat, debt=told_debt(settle_debt(game, seat, wanted)))

    async with answering(interaction):
        await _change(interaction, strike_off)


async def _note(interaction: Interaction, player: str, words: str, *, is_own: bool) -> None:
    async with answering(interaction):
        loaded, _view = await game_on_show(interaction)
        other = read_player(player, loaded.record)

        def note(game: Game, seat: Seat) -> Text:
            debtor, creditor = (seat, other) if is_own else (other, seat)
            return told_note(note_debt(game, seat, debtor, creditor, one_line(words)))

        await _change(interaction, note)


async def _change(interaction: Interaction, deed: Callable[[Game, Seat], Text]) -> None:
    """It is a step of the game like an offer, but no command: an answer cannot hold a player's own words."""
    host, user_id = interaction.client.host, interaction.user.id
    async with host.changing((await host.loader.find(interaction.channel_id)).id) as record:
        seat, loaded = seat_of(record, user_id), await host.loader.load(record)
        game = loaded.game
        assert isinstance(game, Game)
        if game.winner is not None:
            raise Refusal(_("This game is over."))

        news = deed(game, seat)
        outcome = Outcome([Entry(news)], irreversible=False, milestone=False)
        await host.store(record, loaded.snapshot, Change(Kind.COMMAND, game, outcome, game.awaited, seat, user_id))

    await reply(interaction, wording_for(interaction, loaded.say)(news))
