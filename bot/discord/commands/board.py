"""`/board`: the pictures, on demand."""

from dataclasses import replace

from discord import app_commands

from bot.discord.replies import Interaction, answering, reply, wording_for


@app_commands.command(description="Show the galaxy and the command sheets as they are now")
async def board(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        loaded = await host.loader.look_at(await host.loader.find(interaction.channel_id))
        loaded = replace(loaded, say=wording_for(interaction, loaded.say))
        moment = loaded.module.presenter.moment(loaded.game.view(None))
        await reply(interaction, moment, pictures=await host.illustrator.pictures(loaded))
