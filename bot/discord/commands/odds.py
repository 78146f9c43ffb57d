"""`/odds`: the chance to win, for two typed fleets anywhere, or in a game for a system or the attack at hand."""

import asyncio
from collections.abc import Callable
from functools import partial

from discord import app_commands
from discord.app_commands import Choice, autocomplete, describe

from bot.discord.panel_message import desk_of
from bot.discord.replies import Interaction, answering, reply, suggestions, typing_wording, wording_for
from bot.games.ti4.odds import enquiries
from bot.games.ti4.odds.sides import read_side
from bot.games.ti4.typing.fleets import read_fleet
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.typing.names import names_like
from data.ti4 import BASE_BOX, Box
from engine.core.question import Refusal
from engine.core.text import Text, Wording, _
from engine.ti4.odds.staging import Place, Side
from engine.ti4.state import Game

Enquiry = Callable[[], list[Text]]


async def factions(interaction: Interaction, typed: str) -> list[Choice[str]]:
    say = await typing_wording(interaction)
    return suggestions(
        {faction: say(faction) for faction in names_like(vocabulary(BASE_BOX), typed, BASE_BOX.factions)}
    )


@app_commands.command(description="The chance to win: of the attack at hand, in a system, or between two fleets")
@describe(
    attacker="For example: 2 dn, cv, 3 ff, 2 gf",
    defender="For example: 3 ca2, damaged dn, pds, 2 gf",
    system="In a game, a system that you might attack: 204, or a planet there",
    attacker_faction="Left out, the units are the common ones",
    defender_faction="Left out, the units are the common ones",
    attacker_tech="For example: duranium, plasma scoring",
    defender_tech="For example: graviton, magen",
    place="Left out, it follows from the units",
    nebula="Whether the two fleets meet in a nebula",
)
@autocomplete(attacker_faction=factions, defender_faction=factions)
async def odds(
    interaction: Interaction,
    attacker: str = "",
    defender: str = "",
    system: str = "",
    attacker_faction: str = "",
    defender_faction: str = "",
    attacker_tech: str = "",
    defender_tech: str = "",
    place: Place | None = None,
    nebula: bool = False,
) -> None:
    async with answering(interaction):
        typed_battle = any([defender, attacker_faction, defender_faction, defender_tech, place, nebula])
        if system and typed_battle:
            raise Refusal(_("With a `system`, the game says who defends it, and you attack as your own faction."))

        if not system and (typed_battle or attacker or attacker_tech):
            if not (attacker and defender):
                raise Refusal(_("Give both an `attacker` and a `defender`, or in a game a `system`."))

            sides = (
                _side(BASE_BOX, attacker, attacker_faction, attacker_tech),
                _side(BASE_BOX, defender, defender_faction, defender_tech),
            )
            say = wording_for(interaction)
            enquiry: Enquiry = partial(enquiries.between, *sides, place, nebula=nebula)
        else:
            say, enquiry = await _in_game(interaction, system, attacker, attacker_tech)

        await reply(interaction, "\n".join(map(say, await asyncio.to_thread(enquiry))))


def _side(box: Box, units: str, faction: str, technologies: str) -> Side:
    return read_side(box, read_fleet(box, units), faction, [technologies])


async def _in_game(interaction: Interaction, system: str, fleet: str, technologies: str) -> tuple[Wording, Enquiry]:
    """A player asks about the game as their draft would leave it. Anyone may ask about the battle at hand."""
    host = interaction.client.host
    if not system and not await host.games.in_channel(interaction.channel_id or 0):
        raise Refusal(_("Give an `attacker` and a `defender`, as in “2 dn, cv, 3 ff” and “3 ca”."))

    loaded = await host.loader.load(await host.loader.find(interaction.channel_id))
    view = loaded.game.view(None)
    if not isinstance(view, Game) or not view.players:
        raise Refusal(_("The galaxy is still being set up. Give an `attacker` and a `defender`."))

    if not system and not loaded.record.player(interaction.user.id):
        return wording_for(interaction, loaded.say), partial(enquiries.at_hand, view, None)

    desk = await desk_of(interaction)
    draft = await desk.draft()
    drafted = draft.view if draft and draft.answers else view
    if not system:
        return desk.sitting.say, partial(enquiries.at_hand, drafted, desk.seat)

    side = _side(view.box, fleet, desk.seat, technologies) if fleet or technologies else None
    return desk.sitting.say, partial(enquiries.for_system, view, drafted, desk.seat, system, side)
