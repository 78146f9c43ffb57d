"""`/admin`: for a game's host and the server's managers. Discord cannot tell who hosts a game, so code checks it."""

from contextlib import suppress

import discord
from discord import app_commands
from rapidfuzz.utils import default_process

from bot.admin import handover, substitutes
from bot.admin.proposals import PUT_TO_THE_TABLE, needs_a_witness
from bot.admin.undo import Past, Point, go_back, turns_like
from bot.delivery.notices import LONGEST_LINE
from bot.discord.buttons import LastingButton, ask_to_confirm
from bot.discord.replies import Interaction, answering, caller_of, reply, suggestions, typing_wording, wording_for
from bot.host.premises import STAMP, Stamp, stamp_of
from bot.language.markup import clipped
from bot.store.games import GameRecord, Player
from bot.typing.players import read_player, unmistakable
from bot.verbs.fixing import ADMIN
from engine.core.question import Refusal, Seat
from engine.core.text import _

admin = app_commands.Group(name=ADMIN.name, description=ADMIN.description.message)


async def _past_of(interaction: Interaction) -> tuple[GameRecord, Past]:
    host = interaction.client.host
    record = await host.loader.find(interaction.channel_id)
    return record, await Past.of(host, record, caller_of(interaction))


async def _suggest_turns(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    with suppress(Refusal):
        _record, past = await _past_of(interaction)
        starts = await past.named_starts(await typing_wording(interaction))
        return suggestions({label: label for label in turns_like(starts, typed)})

    return []


@admin.command(description="Go back some steps, or to the start of a turn. Shows a preview first")
@app_commands.describe(steps="How many steps to go back (1 if you give neither)", to="The turn or phase to go back to")
@app_commands.autocomplete(to=_suggest_turns)
async def undo(
    interaction: Interaction, steps: app_commands.Range[int, 1] | None = None, to: str | None = None
) -> None:
    async with answering(interaction):
        record, past = await _past_of(interaction)
        await _preview(interaction, record, past, await past.target(steps, to, wording_for(interaction)))


@admin.command(description="Take back the last /admin undo. Shows a preview first")
async def redo(interaction: Interaction) -> None:
    async with answering(interaction):
        record, past = await _past_of(interaction)
        target = past.before_last_undo()
        if target is None:
            raise Refusal(_("There has been no `/admin undo` in this game."))

        await _preview(interaction, record, past, target)


async def _preview(interaction: Interaction, record: GameRecord, past: Past, target: Point) -> None:
    host = interaction.client.host
    say = wording_for(interaction, (await host.loader.salvage(record)).say)
    lines = [clipped(say(line), LONGEST_LINE) for line in await past.preview(target)]

    if await needs_a_witness(host, record, caller_of(interaction)) and (stake := await past.at_stake(target)):
        lines.append(say(_("{stake} So another person at the table has to agree.", stake=stake)))

    lines.append(
        say(_("-# Sealed answers and orders are cleared, but for plans that still hold. Each player is told."))
    )
    button = f"admin:undo:{record.id}:{target}:{past.present}"
    await ask_to_confirm(interaction, "\n".join(lines), say(_("Go back")), button)


class GoBack(LastingButton, template=r"admin:undo:(?P<game>\d{1,15}):(?P<target>\d{1,9}):(?P<present>\d{1,9})"):
    async def clicked(self, interaction: Interaction) -> None:
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id, int(self.match["game"]))
        target, present = Point(int(self.match["target"])), Point(int(self.match["present"]))

        is_done = await go_back(host, record.id, caller_of(interaction), target, present)
        await reply(interaction, _("Done. `/admin redo` takes this back.") if is_done else PUT_TO_THE_TABLE)


@admin.command(name="host", description="Make another player the host of this game")
@app_commands.describe(player="Someone who plays in it")
async def appoint_host(interaction: Interaction, player: discord.Member) -> None:
    async with answering(interaction):
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id)
        await reply(interaction, await handover.appoint_host(host, record.id, caller_of(interaction), player.id))


async def _suggest_seats(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    host = interaction.client.host
    record = await host.games.in_channel(interaction.channel_id or 0)
    if record is None or not record.step:
        return []

    say = await typing_wording(interaction)
    labels = {
        unmistakable(seat, record): f"{say(seat)} · {player.name or say(_('computer'))}"
        for seat, player in record.seated.items()
    }
    return suggestions(
        {seat: label for seat, label in labels.items() if default_process(typed) in default_process(label)}
    )


@admin.command(description="Give a seat to a substitute or a computer player. Asks you to confirm first")
@app_commands.describe(
    seat="The faction, or who plays it", substitute="Who takes over. Left out, a computer player does"
)
@app_commands.autocomplete(seat=_suggest_seats)
async def replace(interaction: Interaction, seat: str, substitute: discord.Member | None = None) -> None:
    async with answering(interaction):
        record, _past = await _past_of(interaction)
        if substitute and substitute.bot:
            raise Refusal(_("A bot cannot take a seat. Leave `substitute` out for a computer player."))

        heir = Player(substitute.id, substitute.display_name) if substitute else substitutes.COMPUTER
        chosen = read_player(seat, record)
        leaver = await substitutes.check(interaction.client.host, record, caller_of(interaction), chosen, heir)

        say = wording_for(interaction)
        question = _(
            "Give {faction} to {heir}, in place of {leaver}? Cards and orders go with the seat, and the table is told.",
            faction=chosen,
            heir=substitutes.name_of(heir),
            leaver=substitutes.name_of(leaver),
        )
        if new_host := substitutes.next_host(record, leaver, heir):
            question = _("{question} {name} would be the host.", question=question, name=substitutes.name_of(new_host))

        stamp = stamp_of(substitutes.premises(record, chosen, heir))
        button = f"admin:replace:{record.id}:{chosen}:{heir.user_id or 0}:{stamp}"
        await ask_to_confirm(interaction, say(question), say(_("Hand over the seat")), button)


class HandOver(
    LastingButton, template=rf"admin:replace:(?P<game>\d{{1,15}}):(?P<seat>\w+):(?P<user>\d{{1,20}}):{STAMP}"
):
    async def clicked(self, interaction: Interaction) -> None:
        host, seat = interaction.client.host, Seat(self.match["seat"])
        record = await host.loader.find(interaction.channel_id, int(self.match["game"]))

        heir = substitutes.COMPUTER
        if (user_id := int(self.match["user"])) and interaction.guild:
            try:
                heir = Player(user_id, (await interaction.guild.fetch_member(user_id)).display_name)
            except discord.NotFound:
                raise Refusal(_("The substitute has left this server.")) from None

        await substitutes.hand_over(host, record.id, caller_of(interaction), seat, heir, Stamp(self.match["stamp"]))
        await reply(interaction, _("{faction} is now played by {name}.", faction=seat, name=substitutes.name_of(heir)))
