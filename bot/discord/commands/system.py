"""`/system`: one system from close up."""

import re
from functools import partial

from discord import app_commands

from bot.discord.replies import Interaction, answering, suggestions, typing_wording
from bot.games.ti4.showing import game_on_show, own_seat, show
from bot.games.ti4.typing.vocabulary import PlaceWord, vocabulary
from bot.typing.errors import Unreadable
from bot.typing.names import names_like, read_name
from bot.typing.words import check
from engine.core.question import Refusal, Seat
from engine.core.text import Verbatim, _
from engine.hexes import Position
from engine.ti4.state import Game
from render.ti4.close_up import draw_system

POSITION = re.compile(r"\s*([0-9]{1,3})\b")


def _landmarks(view: Game, seat: Seat | None) -> dict[str, Position]:
    """What a system can be called besides its position: a planet, or whose home it is."""
    landmarks: dict[str, Position] = {planet: card.system for planet, card in view.planets.items()}
    landmarks |= {owner: player.home for owner, player in view.players.items()}
    return landmarks | ({PlaceWord.HOME: view.players[seat].home} if seat else {})


def _read(text: str, view: Game, seat: Seat | None) -> Position:
    check(text)
    if digits := POSITION.match(text):
        position = Position(digits[1].zfill(3))
        if position not in view.systems:
            raise Unreadable(_("There is no system at {position}.", position=Verbatim(position)))

        return position

    if text.strip():
        landmarks = _landmarks(view, seat)
        return landmarks[read_name(vocabulary(view.box), text, landmarks)]

    if latest := view.active_system or (view.last_move and view.last_move.system):
        return latest

    raise Unreadable(_("Name a system: a position such as 204, a planet there, or whose home it is."))


async def _systems(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
    try:
        loaded, view = await game_on_show(interaction)
    except Refusal:
        return []

    landmarks = _landmarks(view, own_seat(interaction, loaded))
    positions = [position for position in view.systems if position.startswith(text.strip())]
    positions += [landmarks[name] for name in names_like(vocabulary(view.box), text, landmarks)]
    say = await typing_wording(interaction, loaded.say)
    return suggestions({position: say(position) for position in positions})


@app_commands.command(description="Show one system from close up, with the systems around it")
@app_commands.describe(system="A position such as 204, a planet there, or home. Left out, the last one activated")
@app_commands.autocomplete(system=_systems)
async def system(interaction: Interaction, system: str = "") -> None:
    async with answering(interaction):
        loaded, view = await game_on_show(interaction)
        position = _read(system, view, own_seat(interaction, loaded))
        await show(interaction, loaded, _("System {system}", system=position), partial(draw_system, position=position))
