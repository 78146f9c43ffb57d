"""Carries typed commands from Discord to the stored draft, and suggestions back."""

import re
from collections.abc import Callable, Coroutine
from typing import Any

from discord.app_commands import Choice

from bot.discord.panel_message import desk_of, show_panel
from bot.discord.replies import LONGEST_SUGGESTION, Interaction, answering, suggestions
from bot.games.ti4.typing.dialect import DIALECT
from bot.games.ti4.typing.prompts import Prompt
from bot.host.loader import Sitting, seat_of
from bot.panels.desk import Desk
from bot.panels.sketch import Sketch
from bot.typing.completion import completions
from bot.typing.errors import Unreadable
from bot.typing.typist import Typist
from bot.typing.words import check
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.ti4.preparation.table import Preparation
from engine.ti4.state import Game

MENTION = re.compile(r"<@!?([0-9]{1,20})>")

Completer = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


async def carry_out(interaction: Interaction, command: Callable[..., None], *fields: str) -> None:
    """Add a command to the draft, and show the panel."""
    async with answering(interaction):
        for field in fields:
            check(field)

        game_id, _seat = await _whose(interaction)
        async with interaction.client.host.drafts.lock(game_id, interaction.user.id):
            desk = await desk_of(interaction)
            typist, damage = await _typist(interaction, desk), await desk.damage()
            command(typist, *(_with_seats(field, desk.sitting) for field in fields))

            warnings = [desk.sitting.say(damage)] if damage else []
            remarks = dict.fromkeys(f"-# {desk.sitting.say(remark)}" for remark in typist.remarks)
            sketch = Sketch(opening=typist.draft.opening, answers=typist.draft.answers, picks=typist.picks)
            await show_panel(interaction, await desk.keep(sketch, "\n".join([*warnings, *remarks])))


def completing(prompt: Callable[..., Prompt], *earlier_fields: str) -> Completer:
    """Suggests the options of a question, which may depend on the command's earlier fields. It stores nothing."""

    async def complete(interaction: Interaction, text: str) -> list[Choice[str]]:
        try:
            desk = await desk_of(interaction)
            typist = await _typist(interaction, desk)
            earlier = [_with_seats(getattr(interaction.namespace, name) or "", desk.sitting) for name in earlier_fields]
            question = prompt(typist, *earlier)
        except Refusal:
            return []

        if question is None:
            return []

        found = completions(text, DIALECT.menu(question, typist.game.view(typist.seat)), desk.sitting.say)
        return suggestions({typed: shown for typed, shown in found.items() if len(typed) <= LONGEST_SUGGESTION})

    return complete


async def _whose(interaction: Interaction) -> tuple[int, Seat]:
    record = await interaction.client.host.loader.find(interaction.channel_id)
    return record.id, seat_of(record, interaction.user.id)


async def _typist(interaction: Interaction, desk: Desk) -> Typist[Game]:
    game, stored = desk.game, await desk.sketch()
    assert isinstance(game, Game)

    command = interaction.command
    if isinstance(game, Preparation) and command and command.name != "answer":
        raise Refusal(_("The game has not begun yet. `/turn` and `/answer` make your choices until then."))

    answers, picks = (stored.answers, stored.picks) if stored else ([], {})
    return Typist(DIALECT, game, desk.seat, answers, picks, desk.rehearser)


def _with_seats(text: str, sitting: Sitting) -> str:
    def seat(mention: re.Match[str]) -> str:
        player = sitting.record.player(int(mention[1]))
        if player is None or player.seat is None:
            raise Unreadable(_("The person you mention has no seat in this game."))
        return f" {player.seat} "

    return MENTION.sub(seat, text).strip()
