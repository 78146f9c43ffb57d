"""Verbs that add to the player's private draft, and show the panel."""

from collections.abc import Callable
from typing import Any, TypeAlias

from bot.panels.desk import Desk, Shown
from bot.panels.sketch import Sketch
from bot.typing.completion import completions
from bot.typing.players import with_seats
from bot.typing.typist import Typist
from bot.typing.words import check
from bot.verbs.request import Request
from bot.verbs.verb import Action, Completer, Suggestions
from engine.core.question import Question

Prompt: TypeAlias = Question[Any] | None


def drafting(command: Callable[..., None]) -> Action:
    """The command is given a typist, and then the words of each field."""

    async def add_to_draft(request: Request, *fields: str) -> Shown:
        for field in fields:
            check(field)

        async with request.at_the_desk() as desk:
            typist, damage, say = await _typist(desk), await desk.damage(), desk.sitting.say
            command(typist, *(with_seats(field, desk.sitting.record) for field in fields))

            warnings = [say(damage)] if damage else []
            remarks = dict.fromkeys(f"-# {say(remark)}" for remark in typist.remarks)
            sketch = Sketch(opening=typist.draft.opening, answers=typist.draft.answers, picks=typist.picks)
            return await desk.keep(sketch, "\n".join([*warnings, *remarks]))

    return add_to_draft


def completing(prompt: Callable[..., Prompt], *earlier_fields: str) -> Completer:
    """Suggests the options of a question. `prompt` finds it, given a typist and the words of the earlier fields."""

    async def complete(request: Request, text: str) -> Suggestions:
        desk = await request.desk()
        typist = await _typist(desk)
        earlier = [with_seats(str(request.values.get(name) or ""), desk.sitting.record) for name in earlier_fields]
        question = prompt(typist, *earlier)
        if question is None:
            return {}

        return completions(text, typist.dialect.menu(question, desk.rehearser.view), desk.sitting.say)

    return complete


async def _typist(desk: Desk) -> Typist[Any]:
    stored = await desk.sketch()
    answers, picks = (stored.answers, stored.picks) if stored else ([], {})
    return Typist(desk.sitting.module.dialect, desk.game, desk.seat, answers, picks, desk.rehearser)
