"""`/map`: how the galaxy comes about."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from discord import app_commands

from bot.discord.buttons import LastingButton
from bot.discord.commands.game import Seats
from bot.discord.replies import LONGEST_SUGGESTION, Interaction, answering, caller_of, reply, sitting_of, suggestions
from bot.games.ti4.options import Method, Options
from bot.games.ti4.typing.menu import GalaxyMenu
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.host import lobby
from bot.host.loader import Sitting
from bot.store.games import GameRecord
from bot.typing.answers import read_answer
from bot.typing.keywords import Keyword, means
from bot.typing.names import read_name
from bot.typing.words import check, key_of
from engine.core.command import ORDERS, Command
from engine.core.orders import Countermand, Order
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.notation.map_strings import read_map, write_map
from engine.ti4.notation.slices import read_slices, write_slices
from engine.ti4.notation.tokens import LONGEST_STRING
from engine.ti4.preparation.milty import MiltyDraft, RankedPicks, check_supply, pick_question
from engine.ti4.preparation.table import Preparation
from engine.ti4.setup import galaxy_of
from engine.ti4.state import Game

SEATS = "How many players, if not as many as the game was opened for"
BETWEEN_NAMES = re.compile(r"[,;|>\n]")

Pasted = app_commands.Range[str, 1, LONGEST_STRING]

galaxy = app_commands.Group(name="map", description="Choose how the galaxy is set up, and get its map string")


@galaxy.command(description="Generate a balanced galaxy, or another one")
@app_commands.describe(seats=SEATS)
async def generate(interaction: Interaction, seats: Seats | None = None) -> None:
    async with answering(interaction):
        await _choose(interaction, seats, lambda options, count: options.by(Method.GENERATED).rolled(count))


@galaxy.command(description="Play on the galaxy of a map string")
@app_commands.describe(
    string="Tile numbers for 101, 102 and so on, with 0 for a home",
    seats=SEATS,
    homes="The positions of the homes, if the string leaves them open",
)
async def paste(interaction: Interaction, string: Pasted, seats: Seats | None = None, homes: str = "") -> None:
    def pasted(options: Options, count: int) -> Options:
        return options.by(Method.PASTED, galaxy=read_map(options.box, string, count, homes))

    async with answering(interaction):
        await _choose(interaction, seats, pasted)


@galaxy.command(description="Build the galaxy as in the rulebook: tile by tile, from secret hands")
@app_commands.describe(seats=SEATS)
async def build(interaction: Interaction, seats: Seats | None = None) -> None:
    async with answering(interaction):
        await _choose(interaction, seats, lambda options, _count: options.by(Method.BUILT))


@galaxy.command(description="Draft slices, factions and the speaker order")
@app_commands.describe(
    slices="Five tile numbers each, with ; between slices (generated if left out)",
    factions="Those on offer, with commas (the players' wishes and others by lot if left out)",
    seats=SEATS,
)
async def milty(
    interaction: Interaction, slices: Pasted | None = None, factions: str = "", seats: Seats | None = None
) -> None:
    def drafted(options: Options, count: int) -> Options:
        playable = list(map(Seat, options.box.factions))
        offered = list(dict.fromkeys(read_name(vocabulary(options.box), name, playable) for name in _names(factions)))
        if slices:
            chosen = options.by(Method.PASTED_SLICES, slices=read_slices(options.box, slices), factions=offered)
        else:
            chosen = options.by(Method.GENERATED_SLICES, factions=offered).rolled(count)

        check_supply(count, chosen.slices, offered or playable)
        return chosen

    async with answering(interaction):
        await _choose(interaction, seats, drafted)


class Reroll(LastingButton, template=r"lobby:reroll:(?P<game>\d{1,15})"):
    async def clicked(self, interaction: Interaction) -> None:
        await _choose(interaction, None, Options.rolled, int(self.match["game"]))


async def _choose(
    interaction: Interaction, seats: int | None, change: Callable[[Options, int], Options], game_id: int | None = None
) -> None:
    def changed(options: str, count: int) -> str:
        return change(Options.model_validate_json(options), count).model_dump_json()

    host = interaction.client.host
    record = await host.loader.find(interaction.channel_id, game_id)
    options = await lobby.change_options(host, record.id, caller_of(interaction), changed, seats)
    await reply(interaction, _("Done: {game}.", game=Options.model_validate_json(options).describe()))


@galaxy.command(description="Show this game's map string, or the slices of its draft")
async def string(interaction: Interaction) -> None:
    """The reply is nothing but the string, so that a phone can copy it."""
    async with answering(interaction):
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id)
        game = (await host.loader.load(record)).game if record.step else None

        if isinstance(game, Game) and not isinstance(game, Preparation):
            await reply(interaction, write_map(galaxy_of(game)))
        else:
            await reply(interaction, _proposed(record))


def _proposed(record: GameRecord) -> str:
    options = Options.model_validate_json(record.options)
    if options.slices:
        return write_slices(options.slices)

    if options.galaxy is None:
        raise Refusal(_("The galaxy is not complete yet."))

    return write_map(options.galaxy)


async def _suggest_picks(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Completes the last wish, and keeps those before it."""
    with suppress(Refusal):
        sitting = await sitting_of(interaction)
        *earlier, last = map(str.strip, BETWEEN_NAMES.split(typed))
        names = [sitting.say(option.name) for option in _draft_of(sitting).options_for(sitting.seat)]
        lists = [", ".join([*earlier, name]) for name in names if key_of(last) in key_of(name) and name not in earlier]
        return suggestions({each: each for each in lists if len(each) <= LONGEST_SUGGESTION})

    return []


@galaxy.command(description="Have your draft picks made for you, from a list that nobody else sees")
@app_commands.describe(picks="Best first: slice c, sol, speaker, slice a. Or none. Left out, it shows your list")
@app_commands.autocomplete(picks=_suggest_picks)
async def rank(interaction: Interaction, picks: str = "") -> None:
    async with answering(interaction):
        sitting = await sitting_of(interaction)
        draft = _draft_of(sitting)
        if not picks.strip():
            standing = RankedPicks.given_by(draft, sitting.seat)
            await reply(interaction, standing[0].describe(draft) if standing else _("You have ranked no picks."))
            return

        order, confirmation = _ranking(sitting, picks)
        command = Command(seat=sitting.seat, question=ORDERS, answer={}, orders=[order])
        await interaction.client.host.submit(sitting, command)
        await reply(interaction, confirmation)


def _ranking(sitting: Sitting, picks: str) -> tuple[Order, Text]:
    draft, seat = _draft_of(sitting), sitting.seat
    if means(picks, Keyword.NOTHING) or not _names(picks):
        keys = [order.key for order in RankedPicks.given_by(draft, seat)]
        return Countermand(player=seat, keys=keys), _("You make your picks yourself.")

    # A wish that has just gone to someone else is left out, and does not spoil the list.
    question = pick_question(draft, seat)
    anything = replace(question, options=[draft.option(name) for name in draft.lots])
    named = dict.fromkeys(
        wish for name in _names(picks) for wish in read_answer(name.casefold(), GalaxyMenu(anything, draft))
    )
    wishes = [wish for wish in named if wish in question.by_id]
    if not wishes:
        raise Refusal(_("None of them is left for you."))

    ranking = RankedPicks.of(draft, seat, wishes)
    return ranking, ranking.describe(draft)


def _draft_of(sitting: Sitting) -> MiltyDraft:
    view = sitting.view
    if not isinstance(view, MiltyDraft):
        raise Refusal(_("No draft is going on in this game."))

    return view


def _names(typed: str) -> list[str]:
    check(typed)
    return [name for name in BETWEEN_NAMES.split(typed) if name.strip()]
