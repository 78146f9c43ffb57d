"""What the commands that show a picture share. Anyone in the channel may use them, seated or not."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.discord.replies import Interaction, reply, wording_for
from bot.host.loader import Loaded
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.state import Game
from render.picture import Picture


async def game_on_show(interaction: Interaction) -> tuple[Loaded, Game]:
    """The game of the channel, and its public view."""
    host = interaction.client.host
    loaded = await host.loader.load(await host.loader.find(interaction.channel_id))
    view = loaded.game.view(None)
    if not isinstance(view, Game) or not view.players:
        raise Refusal(_("The galaxy is still being set up. `/board` shows it."))

    return loaded, view


def own_seat(interaction: Interaction, loaded: Loaded) -> Seat | None:
    player = loaded.record.player(interaction.user.id)
    return player.seat if player else None


async def show(
    interaction: Interaction,
    loaded: Loaded,
    words: Text,
    drawing: Callable[[Game, Mapping[Seat, str], str], Picture],
    seen_by: Seat | None = None,
) -> None:
    say = wording_for(interaction, loaded.say)
    picture = await interaction.client.host.illustrator.draw(replace(loaded, say=say), drawing, seen_by)
    await reply(interaction, say(words), pictures=[picture])
