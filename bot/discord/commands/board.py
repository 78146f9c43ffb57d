"""`/board`: the pictures, on demand."""

from dataclasses import replace

from discord import app_commands

from bot.discord.replies import Interaction, answering, reply, wording_for


@app_commands.command(description="Show the galaxy and the command sheets as they are now")
async def board(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        loaded = await host.look_at(await host.find(interaction.channel_id))
        loaded = replace(loaded, say=wording_for(interaction, loaded.say))
        moment = host.ruleset.moment(loaded.game.view(None))
        await reply(interaction, moment, pictures=await host.pictures(loaded))
