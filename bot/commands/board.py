"""`/board`: the pictures, on demand."""

from discord import app_commands

from bot.replies import Interaction, answering, reply


@app_commands.command(description="Show the galaxy and the command sheets as they are now")
async def board(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        loaded = await host.load(await host.find(interaction.channel_id))
        moment = host.ruleset.moment(loaded.game.view(None))
        await reply(interaction, moment, pictures=await host.pictures(loaded))
