"""A command's field that names a player: by faction, colour, name or mention."""

from discord import app_commands

from bot.host.shelf import Loaded
from bot.replies import Interaction, suggestions, typing_wording
from bot.ti4.keyboard import MENTION
from bot.ti4.showing import game_on_show
from bot.ti4.typing.names import names_like, read_name
from bot.ti4.typing.words import check
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.ti4.state import Game


def _handles(view: Game) -> dict[str, Seat]:
    return {handle: seat for seat, player in view.players.items() for handle in (seat, player.colour)}


def read_player(text: str, loaded: Loaded, view: Game) -> Seat:
    """A faction comes before a person, since the suggestions name factions and anyone may call themselves Sol."""
    check(text)
    if text in view.players:
        return Seat(text)

    if mention := MENTION.fullmatch(text):
        player = loaded.record.player(int(mention[1]))
        if player is None or player.seat is None:
            raise Refusal(_("The person you mention has no seat in this game."))

        return player.seat

    named = [seat for seat, player in loaded.record.seated.items() if (player.name or "").casefold() == text.casefold()]
    handles = _handles(view)
    return named[0] if len(named) == 1 else handles[read_name(text, handles)]


async def suggest_players(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
    try:
        loaded, view = await game_on_show(interaction)
    except Refusal:
        return []

    handles, seated = _handles(view), loaded.record.seated
    seats = [handles[handle] for handle in names_like(text, handles)]
    seats += [seat for seat, player in seated.items() if text.strip().casefold() in (player.name or "").casefold()]
    say = await typing_wording(interaction)
    return suggestions({seat: " · ".join(filter(None, (say(seat), seated[seat].name))) for seat in seats})
