"""`/orders` and `/plan`: deciding ahead. Nobody else learns of either."""

from discord import app_commands

from bot.discord.panel_message import desk_of, show_panel
from bot.discord.replies import Interaction, answering
from bot.panels.sketch import Sketch, Slot
from engine.core.command import ORDERS
from engine.core.draft import Draft
from engine.core.question import Refusal
from engine.core.text import _

VOTE, TURN, SECONDARY = "plan/vote", "plan/turn", "plan/follow"
WHY_NOT = {
    VOTE: _("You can plan a vote once an agenda is revealed, if you have votes and your turn to vote is yet to come."),
    TURN: _("You can plan a turn in the action phase, until you pass. If it is your turn now, `/turn` opens it."),
    SECONDARY: _("You can plan a secondary in the action phase, while another player has a strategy card to play."),
}


@app_commands.command(description="List, give and take back your standing orders. Only you see them")
async def orders(interaction: Interaction) -> None:
    async with answering(interaction):
        desk = await desk_of(interaction)
        async with desk.host.drafts.lock(desk.game_id, interaction.user.id):
            await show_panel(interaction, await desk.keep(Sketch(opening=ORDERS)))


@app_commands.command(description="Put your next turn, a secondary or your vote together now. It is played when due")
@app_commands.describe(what="Left out: the plan that you have begun, or else the next thing that you can plan")
@app_commands.choices(
    what=[
        app_commands.Choice(name="turn", value=TURN),
        app_commands.Choice(name="secondary", value=SECONDARY),
        app_commands.Choice(name="vote", value=VOTE),
    ]
)
async def plan(interaction: Interaction, what: str | None = None) -> None:
    async with answering(interaction):
        desk = await desk_of(interaction)
        kinds = Draft.of(desk.game, desk.seat, ORDERS).question
        possible = [kind for kind in WHY_NOT if kinds and kind in kinds.by_id and what in (None, kind)]
        if not possible:
            raise Refusal(WHY_NOT.get(what or TURN, WHY_NOT[TURN]))

        async with desk.host.drafts.lock(desk.game_id, interaction.user.id):
            begun = await desk.host.drafts.load(desk.game_id, desk.seat, Slot.ORDERS, Sketch)
            is_begun = begun is not None and any(begun.answers[:1] == [{kind: 1}] for kind in possible)
            await show_panel(
                interaction,
                await desk.keep(begun if begun and is_begun else Sketch(opening=ORDERS, answers=[{possible[0]: 1}])),
            )
