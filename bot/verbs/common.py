"""The verbs that every game has without declaring them."""

from collections.abc import Sequence

from bot.host.hand import hand_text
from bot.host.undo import undo_own_step
from bot.panels.desk import Desk, Shown
from bot.panels.sketch import Sketch, Slot
from bot.typing.typist import Typist
from bot.verbs.drafting import completing, drafting
from bot.verbs.request import Request, Told
from bot.verbs.verb import Verb, Words, verb
from bot.verbs.whisper import whisper
from engine.core.command import ORDERS
from engine.core.question import Refusal
from engine.core.text import Text, _

PLANNING = "plan"
"""The first part of the id of each kind of order that is a plan, as in `plan/turn`."""


@verb("turn", _("Open your private panel: your question, your draft and your deals"))
async def turn(request: Request) -> Shown:
    return await (await request.desk()).sit_down()


@verb("hand", _("Show the cards that you hold, to you alone"))
async def hand(request: Request) -> Told:
    return Told(await hand_text(request.host, (await request.desk()).sitting))


@verb("undo", _("Take back your last step, unless dice, a card or another player came after it"))
async def undo(request: Request) -> Told:
    sitting = (await request.desk()).sitting
    told = await undo_own_step(request.host, sitting)
    done = _("Your last step is taken back. `/turn` opens your panel.")
    return Told.lines(sitting.say, done, *(entry.text for entry in told))


@verb("orders", _("List, give and take back your standing orders. Only you see them"))
async def orders(request: Request) -> Shown:
    async with request.at_the_desk() as desk:
        return await desk.keep(Sketch(opening=ORDERS))


@verb("plan", _("Put a later move together now. It is played when due"))
async def plan(request: Request) -> Shown:
    async with request.at_the_desk() as desk:
        kinds = [kind for kind in _kinds_of_order(desk) if kind.partition("/")[0] == PLANNING]
        return await begin_plan(desk, kinds, _("There is nothing that you can plan now."))


async def begin_plan(desk: Desk, wanted: Sequence[str], why_not: Text) -> Shown:
    """Goes on with the plan that is begun, if it is of one of these kinds, and else begins the first that can be."""
    offered = _kinds_of_order(desk)
    possible = [kind for kind in wanted if kind in offered]
    if not possible:
        raise Refusal(why_not)

    begun = await desk.host.drafts.load(desk.game_id, desk.seat, Slot.ORDERS, Sketch)
    if begun and any(begun.answers[:1] == [{kind: 1}] for kind in possible):
        return await desk.keep(begun)

    return await desk.keep(Sketch(opening=ORDERS, answers=[{possible[0]: 1}]))


def _kinds_of_order(desk: Desk) -> list[str]:
    question = desk.rehearser.begin(ORDERS).question
    return list(question.by_id) if question else []


def answering(example: Text) -> Verb:
    field = Words("answer", example, completing(lambda typist: typist.question))
    return Verb("answer", _("Answer whatever you are asked"), drafting(Typist.answer), [field])


COMMON_VERBS = (
    turn,
    hand,
    undo,
    orders,
    plan,
    whisper,
    answering(_("One of your choices, a list of them, none, or auto")),
    Verb("pass", _("Pass, or decline what you are asked"), drafting(Typist.pass_)),
)
