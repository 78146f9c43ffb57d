"""Clicks on a panel. A click names a control, and what that control does is worked out anew from the store."""

from collections.abc import Sequence
from typing import Any, cast

from bot.discord.buttons import LastingButton
from bot.discord.replies import Interaction
from bot.host.hand import hand_text
from bot.language.markup import pages
from bot.panels.desk import Desk
from bot.panels.message import CONTROL_ID, Slot, keyed
from bot.panels.screen import Button, Errand, Menu, Tone, not_on_panel
from bot.panels.sketch import Sketch
from engine.core.command import ASIDE, ORDERS
from engine.core.question import HOLD, STAND_ASIDE, Refusal
from engine.core.text import _


class OpenPanel(LastingButton, template=r"panel:open:(?P<game>\d{1,15})"):
    async def clicked(self, interaction: Interaction) -> None:
        desk = await Desk.of(interaction, int(self.match["game"]))
        await desk.sit_down()


class PanelControl(LastingButton, template=CONTROL_ID):
    async def clicked(self, interaction: Interaction) -> None:
        game_id = int(self.match["game"])
        async with interaction.client.host.drafts.lock(game_id, self.match["seat"]):
            desk = await Desk.of(interaction, game_id)
            if desk.seat != self.match["seat"]:
                raise Refusal(_("That panel is another player's. `/turn` opens yours."))

            match self.match["key"]:
                case Errand.TURN:
                    await desk.open()
                case Errand.DEALS:
                    await desk.keep(Sketch(opening=ASIDE))
                case Errand.ORDERS:
                    await desk.keep(Sketch(opening=ORDERS))
                case Errand.HAND:
                    for page in pages(await hand_text(desk.host, desk.sitting)):
                        await interaction.followup.send(page, ephemeral=True)
                case _:
                    await self._work(desk, cast("dict[str, Any]", interaction.data).get("values", []))

    async def _work(self, desk: Desk, values: Sequence[str]) -> None:
        slot = Slot(self.match["slot"])
        screen = await desk.screen(slot)
        if screen.stamp != self.match["stamp"]:
            await desk.catch_up(slot)
            return

        match keyed(screen).get(self.match["key"]):
            case Menu() as menu:
                await _adopt(desk, menu.read(values))
            case Button(leads_to=Errand.UNDO):
                await desk.undo()
            case Button(leads_to=Errand.HOLD) if draft := await desk.draft():
                await desk.submit(draft.command().model_copy(update={"answer": {HOLD: 1}, "then": []}))
            case Button(leads_to=Errand.STAND_ASIDE) if draft := await desk.draft():
                await desk.submit(draft.command().model_copy(update={"answer": {STAND_ASIDE: 1}}))
            case Button(leads_to=Sketch() as sketch, tone=Tone.FINAL):
                await desk.submit(desk.stage.rehearse(sketch).draft.command(), slot)
            case Button(leads_to=Sketch() as sketch):
                await _adopt(desk, sketch)
            case _:
                raise not_on_panel()


async def _adopt(desk: Desk, sketch: Sketch) -> None:
    """Go on to another draft. Ticks that are legal one by one may not be so together.

    Discord shows such ticks until the message is edited, so the refusal goes on the panel itself.
    """
    question = desk.stage.rehearse(sketch).question
    if question and (refusal := question.excess(sketch.picks)):
        notice = _("⚠ Those ticks do not count. {reason}", reason=refusal.reason)
        await desk.open(Slot.of(sketch.opening), notice)
    else:
        await desk.keep(sketch)
