"""What is done on the page: a button is pressed, an option is taken, or a command is given."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace

from aiohttp import web
from pydantic import BaseModel, Field

from bot.games.registry import module_of
from bot.host.host import Host
from bot.lookup.subject import Found
from bot.panels.controls import Click, work
from bot.panels.desk import Desk, Shown
from bot.panels.screen import Button, Errand, Tone, not_on_panel
from bot.panels.sketch import Slot
from bot.verbs.request import Browsed, Reply, Request, Told
from bot.verbs.verb import Verb
from bot.web import schema
from bot.web.command_line import hints, read_command
from bot.web.door import Door, Viewer
from bot.web.field_values import described, read_values
from bot.web.markup import Markup
from bot.web.panel import HAVE_TABS
from bot.web.sheets import GONE, browsed, entry_sheet, inlined
from bot.web.sight import Sight
from bot.web.verbs import CONFIRMATIONS, Offered, Opened, verbs_on_the_page
from bot.web.watching import Watching
from engine.core.question import Refusal
from engine.core.text import _

LONGEST_LINE = 6000
OUT_OF_DATE = _("The game has moved on, so that tap changed nothing.")


class OnPanel(BaseModel):
    slot: Slot = Slot.TURN


class Press(OnPanel):
    stamp: str
    key: str
    values: list[str] = []


class Take(OnPanel):
    stamp: str
    choice: str
    is_more: bool = True


class Typing(OnPanel):
    line: str = Field(max_length=LONGEST_LINE)


class Filled(OnPanel):
    path: str
    values: dict[str, str] = {}


class Acting:
    def __init__(self, host: Host, door: Door, watching: Watching) -> None:
        self._host = host
        self._door = door
        self._watching = watching

    async def press(self, request: web.Request, viewer: Viewer) -> schema.Outcome:
        press = Press.model_validate_json(await request.read())
        async with self._desk_of(viewer) as desk:
            screen = await desk.screen(press.slot)
            if screen.stamp != press.stamp:
                raise Refusal(OUT_OF_DATE)

            if press.key in HAVE_TABS:
                raise not_on_panel()

            shown = await work(desk, Click(desk.seat, press.slot, press.stamp, press.key, press.values))
            assert isinstance(shown, Shown)

            # The page has the log, so it needs no receipt.
            pressed = screen.keyed[press.key]
            has_receipt = isinstance(pressed, Button) and (
                pressed.tone is Tone.FINAL or pressed.leads_to in (Errand.HOLD, Errand.STAND_ASIDE)
            )
            return await self._outcome(
                viewer, press.slot, replace(shown, notice="") if has_receipt else shown, used=desk
            )

    async def take(self, request: web.Request, viewer: Viewer) -> schema.Outcome:
        take = Take.model_validate_json(await request.read())
        async with self._desk_of(viewer) as desk:
            listing = (await desk.screen(take.slot)).listing
            if listing is None or listing.stamp != take.stamp:
                raise Refusal(OUT_OF_DATE)

            choice = next((choice for choice in listing.choices if choice.id == take.choice), None)
            if choice is None:
                raise not_on_panel()

            sketch = choice.more if take.is_more else choice.fewer
            shown = await (desk.keep(sketch) if sketch else desk.open(take.slot))
            return await self._outcome(viewer, take.slot, shown, used=desk)

    async def type(self, request: web.Request, viewer: Viewer) -> schema.Outcome:
        typing = Typing.model_validate_json(await request.read())
        typed = read_command(self._verbs(viewer), typing.line)
        return await self._carry_out(viewer, typing.slot, typed.verb, typed.options)

    async def fill(self, request: web.Request, viewer: Viewer) -> schema.Outcome:
        filled = Filled.model_validate_json(await request.read())
        confirmations = {each.path: each for each in (*CONFIRMATIONS, *self._door.confirmations)}
        verb = confirmations.get(filled.path) or self._verb(viewer, filled.path)
        return await self._carry_out(viewer, filled.slot, verb, filled.values)

    async def hints(self, request: web.Request, viewer: Viewer) -> schema.Hints:
        line = Typing.model_validate_json(await request.read()).line
        return schema.Hints(hints=await hints(self._verbs(viewer), self._request(viewer), line))

    async def form(self, request: web.Request, viewer: Viewer) -> schema.Form:
        verb, say = self._verb(viewer, request.query.get("path", "")), self._request(viewer).say
        return schema.Form(description=say(verb.description), fields=[described(field, say) for field in verb.fields])

    @asynccontextmanager
    async def _desk_of(self, viewer: Viewer) -> AsyncIterator[Desk]:
        """The computer players wait meanwhile. Each of their moves would put off the answer to the tap."""
        game_id = viewer.record.id
        async with self._host.drafts.lock(game_id, viewer.caller.id), self._host.answering(game_id):
            yield (await Sight.of(self._host, viewer)).desk

    def _request(self, viewer: Viewer) -> Request:
        return Request(self._host, viewer.record, viewer.caller, viewer.language)

    def _verbs(self, viewer: Viewer) -> dict[str, Verb]:
        return verbs_on_the_page(module_of(viewer.record.ruleset), self._door.verbs)

    def _verb(self, viewer: Viewer, path: str) -> Verb:
        if verb := self._verbs(viewer).get(path):
            return verb

        raise Refusal(GONE)

    async def _carry_out(self, viewer: Viewer, slot: Slot, verb: Verb, typed: Mapping[str, str]) -> schema.Outcome:
        request = replace(self._request(viewer), values=read_values(verb.fields, typed))
        return await self._outcome(viewer, slot, await verb.action(request, *verb.read(request.values)), verb.path)

    async def _outcome(
        self, viewer: Viewer, slot: Slot, reply: Reply, path: str = "", used: Desk | None = None
    ) -> schema.Outcome:
        slot = reply.address.slot if isinstance(reply, Shown) else slot
        outcome = schema.Outcome(state=await self._watching.state(viewer, slot, used))
        markup = Markup(viewer.record, self._request(viewer).say, self._host.now())

        match reply:
            case Shown():
                outcome.opens, outcome.notice = slot, markup.message(reply.notice) or None
            case Found():
                outcome.sheet = await entry_sheet(reply, viewer.language)
            case Opened():
                outcome.opens, outcome.values = reply.part, dict(reply.values)
            case Browsed():
                outcome.sheet = browsed(markup, path, reply.sections)
            case Told():
                outcome.sheet = _sheet_of(reply, markup)

        return outcome


def _sheet_of(told: Told, markup: Markup) -> schema.Sheet:
    section = schema.Section(words=markup.message(told.words), pictures=list(map(inlined, told.pictures)))
    deeds = [
        schema.Deed(label=markup.text(label), path=verb.path, values={name: str(each) for name, each in values.items()})
        for label, verb, values in (told.deeds if isinstance(told, Offered) else ())
    ]
    return schema.Sheet(sections=[section], deeds=deeds)
