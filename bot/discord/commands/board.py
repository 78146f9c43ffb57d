"""`/board`: the pictures, on demand."""

from dataclasses import replace

from discord import app_commands

from bot.discord.replies import Interaction, answering, reply, wording_for


@app_commands.command(description="Show the pictures of the game as it stands")
async def board(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        loaded = await host.loader.load(await host.loader.find(interaction.channel_id))
        loaded = replace(loaded, say=wording_for(interaction, loaded.say))
        moment = loaded.module.presenter.moment(loaded.game.view(None))

        pictures = await host.illustrator.pictures(loaded)
        if (player := loaded.record.player(interaction.user.id)) and player.seat:
            pictures += await host.illustrator.own_pictures(loaded, player.seat)

        await reply(interaction, moment, pictures=pictures)
