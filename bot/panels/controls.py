"""Working a panel. A click names a control, and what that control does is worked out anew from the store."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.host.hand import hand_text
from bot.panels.desk import Desk, Shown
from bot.panels.pictures import Board, board_for
from bot.panels.screen import Button, Errand, Menu, Tone, not_on_panel
from bot.panels.sketch import Sketch, Slot
from engine.core.command import ASIDE, ORDERS
from engine.core.question import HOLD, STAND_ASIDE, Refusal, Seat
from engine.core.text import _


@dataclass(frozen=True)
class Click:
    seat: Seat
    slot: Slot
    stamp: str
    """That of the screen on which it was made."""
    key: str
    """One of `Screen.keyed`."""
    values: Sequence[str] = ()
    """The indices of what is picked in a menu."""


async def work(desk: Desk, click: Click) -> Shown | Board | str:
    """The panel that takes the place of the one clicked, or words or pictures to be shown beside it."""
    if desk.seat != click.seat:
        raise Refusal(_("That panel is another player's. `/turn` opens yours."))

    match click.key:
        case Errand.TURN:
            return await desk.open()
        case Errand.DEALS:
            return await desk.keep(Sketch(opening=ASIDE))
        case Errand.ORDERS:
            return await desk.keep(Sketch(opening=ORDERS))
        case Errand.HAND:
            return await hand_text(desk.host, desk.sitting)
        case Errand.MAP:
            return await board_for(desk.host.illustrator, desk.sitting)
        case _:
            return await _work_on_draft(desk, click)


async def _work_on_draft(desk: Desk, click: Click) -> Shown:
    screen = await desk.screen(click.slot)
    if screen.stamp != click.stamp:
        return await desk.catch_up(click.slot)

    match screen.keyed.get(click.key):
        case Menu() as menu:
            return await _adopt(desk, menu.read(click.values))
        case Button(leads_to=Errand.UNDO):
            return await desk.undo()
        case Button(leads_to=Errand.HOLD) if draft := await desk.draft():
            return await desk.submit(draft.command().model_copy(update={"answer": {HOLD: 1}, "then": []}))
        case Button(leads_to=Errand.STAND_ASIDE) if draft := await desk.draft():
            return await desk.submit(draft.command().model_copy(update={"answer": {STAND_ASIDE: 1}}))
        case Button(leads_to=Sketch() as sketch, tone=Tone.FINAL):
            return await desk.submit(desk.rehearser.rehearse(sketch).draft.command(), click.slot)
        case Button(leads_to=Sketch() as sketch):
            return await _adopt(desk, sketch)
        case _:
            raise not_on_panel()


async def _adopt(desk: Desk, sketch: Sketch) -> Shown:
    """Go on to another draft. Ticks that are legal one by one may not be so together.

    Such ticks stay in sight until the panel is shown anew, so the refusal goes on the panel itself.
    """
    question = desk.rehearser.rehearse(sketch).question
    if question and (refusal := question.excess(sketch.picks)):
        notice = _("⚠ Those ticks do not count. {reason}", reason=refusal.reason)
        return await desk.open(Slot.of(sketch.opening), notice)

    return await desk.keep(sketch)
