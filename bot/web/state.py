"""What a page shows at all times: the round, the players, the map, the panel and the end of the log."""

from collections.abc import Mapping
from functools import partial
from hashlib import blake2b
from itertools import cycle
from typing import Any

from bot.admin.fixes import report_in
from bot.games.tabletop import Drawing, LiveMap
from bot.panels.sketch import Slot
from bot.web import schema
from bot.web.chronicle import Chronicle
from bot.web.gallery import Gallery
from bot.web.markup import css_of
from bot.web.panel import panel_of
from bot.web.sight import Sight
from engine.core.command import ASIDE, ORDERS
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.table import Table
from engine.core.text import Text, _
from render.regions import MappedPicture

LATEST_POINTS = 16
SEAT_COLOURS = ("#66d4ff", "#ffd83d", "#ff6b35", "#b57bff", "#10a87a", "#f1f0ec", "#f5325b", "#868a93")
"""For a game that has none of its own."""


async def state_of(sight: Sight, slot: Slot, gallery: Gallery, other_seats: Mapping[Seat, str]) -> schema.State:
    view, seat, markup = sight.view, sight.seat, sight.markup
    slots = _slots(sight)
    panel, draft, trouble = await _panel(sight, slot if slot in slots else Slot.TURN) if slots else (None, None, None)
    trouble = trouble or sight.trouble

    chronicle = await Chronicle.of(sight)
    state = schema.State(
        moment=markup.text(sight.module.presenter.moment(view)),
        players=_players(sight, other_seats),
        map=_map(sight, draft, gallery),
        log=await chronicle.log(chronicle.present, LATEST_POINTS),
        name=sight.record.name,
        waits=markup.text(_waits(view, seat)),
        verdict=markup.text(view.result.verdict) if view.result else None,
        is_asked=bool(seat and view.question_for(seat)),
        has_offer=seat in view.open_offers().values(),
        slots=list(slots),
        sheets=[
            schema.SheetTab(id=sheet.id, title=markup.text(sheet.title), icon=sheet.icon, verb=sheet.verb)
            for sheet in sight.tabletop.sheets(view, seat)
        ],
        has_library=sight.module.library is not None,
        panel=panel,
        trouble=markup.html(trouble) if trouble else None,
    )
    state.version = blake2b(state.model_dump_json().encode(), digest_size=8).hexdigest()
    return state


async def position_at(sight: Sight, point: int, gallery: Gallery) -> schema.Position:
    """The game as the viewer saw it at a point of the log."""
    chronicle = await Chronicle.of(sight)
    then = await sight.after(chronicle.steps_at(point)[-1])
    return schema.Position(
        moment=then.markup.text(then.module.presenter.moment(then.view)),
        players=_players(then, {}),
        map=_map(then, None, gallery),
        log=await chronicle.log(point, 1),
    )


def _slots(sight: Sight) -> list[Slot]:
    if sight.seat is None or sight.view.result:
        return []

    return [Slot.TURN, *(Slot.of(kind) for kind in (ASIDE, ORDERS) if sight.view.dialogue(sight.seat, kind))]


async def _panel(sight: Sight, slot: Slot) -> tuple[schema.Panel | None, Draft[Any] | None, Text | None]:
    """If the rules fail under it, the rest of the page is still needed, to get past the fault."""
    try:
        screen, draft = await sight.desk.screen(slot), await sight.desk.draft_in(slot)
    except Exception as error:
        if excuse := await report_in(sight.host, sight.record.channel_id, error):
            return None, None, excuse
        raise

    return panel_of(sight, slot, screen, draft), draft, None


def _waits(view: Table, seat: Seat | None) -> Text:
    if view.result:
        return view.result.verdict

    if seat and view.question_for(seat):
        return _("Your move")

    awaited = [player for player, _what in view.public_waits]
    return _("Waiting for {players}", players=awaited) if awaited else _("The game waits for nobody now.")


def _players(sight: Sight, other_seats: Mapping[Seat, str]) -> list[schema.Player]:
    view, markup, players = sight.view, sight.markup, []
    for (seat, player), colour in zip(sight.record.seated.items(), cycle(SEAT_COLOURS)):
        badge, title = sight.tabletop.badge(view, seat), markup.text(seat)
        players.append(
            schema.Player(
                seat=seat,
                title=title[:1].upper() + title[1:],
                name=player.name if player.user_id is not None else markup.text(_("Computer")),
                colour=css_of(badge.colour) if badge.colour else colour,
                score=badge.score,
                standing=markup.text(sight.module.presenter.standing(view, seat)),
                is_you=seat == sight.seat,
                is_awaited=any(each.seat == seat for each in view.awaited),
                is_resting=badge.is_resting,
                has_won=view.result is not None and seat in view.result.winners,
                table=other_seats.get(seat),
            )
        )

    return players


def _map(sight: Sight, draft: Draft[Any] | None, gallery: Gallery) -> schema.Map | None:
    view = draft.view if draft else sight.view
    live = sight.tabletop.map(view, sight.seat) or _illustration(sight, draft)
    if live is None:
        return None

    facts = [player.name for player in sight.record.players], sight.markup.say.language, live.facts
    key = gallery.announce(sight.audience, facts, partial(sight.draw, live.draw, view))
    return schema.Map(key=key, focus=list(live.focus), home=live.home)


def _illustration(sight: Sight, draft: Draft[Any] | None) -> LiveMap[Any] | None:
    illustration = sight.module.presenter.illustration(sight.view, sight.seat, draft) if sight.seat else None
    return LiveMap(illustration.facts, partial(_unmapped, illustration.draw)) if illustration else None


def _unmapped(drawing: Drawing, view: Table, names: Mapping[Seat, str], language: str) -> MappedPicture:
    return MappedPicture(drawing(view, names, language))
