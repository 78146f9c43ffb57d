"""The ship designer, and the replays of battles."""

import asyncio
from functools import partial

from bot.games.okima.naming import completing_among, read_one, read_several
from bot.verbs.request import Request, Told
from bot.verbs.verb import Words, verb
from data.cards import CardId
from data.okima.catalogue import BLUEPRINTS, FIXED_SHIPS, HULL_OF, ITEMS
from data.okima.vocabulary import RANK, Keyword, Resource
from engine.core.question import Refusal
from engine.core.text import Text, _
from engine.okima.combat.duel import DUELS, odds
from engine.okima.descriptions import in_a_line, item_lines, sheet_lines
from engine.okima.reports import labelled
from engine.okima.rules.blueprints import SLOT_SAVERS
from engine.okima.rules.perks import standing
from engine.okima.sheets import Build, is_legal, sheet_from
from engine.okima.state.table import Okima
from render.okima.battles import replay_of

FOR_SALE = [item.id for item in ITEMS.values() if item.for_sale]
STANDARD = [ship.id for ship in FIXED_SHIPS.values() if not ship.on_loan]


def _match_for(design: CardId) -> CardId:
    """The standard ship of its model, or else the nearest in class."""
    hull = HULL_OF[design]
    return min(
        STANDARD,
        key=lambda ship: (
            HULL_OF[ship].model != hull.model,
            abs(RANK[HULL_OF[ship].size] - RANK[hull.size]),
            -FIXED_SHIPS[ship].price,
        ),
    )


def _particulars(build: Build, known: set[CardId]) -> list[Text]:
    sheet, hull = sheet_from(build), HULL_OF[build.design]
    price = {str(hull.currency): hull.price, str(Resource.SPACE): hull.hull}
    items = {str(Resource.MONEY): sum(ITEMS[item].price for item in build.items)} if build.items else _("nothing")
    needs = [need for thing in (hull, *sheet.items) for need in thing.needs if need not in known]
    return [
        _("**{verdict}**", verdict=build.design),
        in_a_line([*sheet_lines(sheet)]),
        *(
            _("> {line}", line=labelled(item.id, in_a_line([*item_lines(item)])))
            for item in {each.id: each for each in (*sheet.weapons, *sheet.items)}.values()
        ),
        _("Each ship costs {price}. Its equipment costs {items}, once.", price=price, items=items),
        *([_("It needs {technologies}.", technologies=[*dict.fromkeys(needs)])] if needs else []),
    ]


@verb(
    "design",
    _("Show a ship design's values, cost and odds, to you alone"),
    Words("what", _("Which blueprint?"), completing_among(BLUEPRINTS), label=_("Hull")),
    Words(
        "equipment",
        _("Such as 2 concave gun, simple shield. Your own blueprint if left out"),
        completing_among(FOR_SALE, counted=True),
        optional=True,
        label=_("Equipment"),
    ),
    Words("against", _("A standard ship"), completing_among(STANDARD), optional=True, label=_("Against")),
)
async def design(request: Request, what: str, equipment: str, against: str) -> Told:
    loaded, seat = await request.load(), request.seat
    view = loaded.game.view(seat)
    assert isinstance(view, Okima)
    hull, known = read_one(what, BLUEPRINTS), set(view.empires[seat].technologies if seat else ())
    own = view.empires[seat].blueprints.get(hull, ()) if seat else ()
    items = tuple(sorted(read_several(equipment, FOR_SALE))) if equipment.strip() else own
    if not is_legal(hull, items, SLOT_SAVERS.intersection(known)):
        reason = _("That does not fit the {design}. `/card` shows its slots.", design=hull)
        raise Refusal(reason, "blueprints")

    build = Build(hull, items, standing(view, seat).boosts if seat else ())
    lines = _particulars(build, known)
    if Keyword.CIVIL not in HULL_OF[hull].keywords:
        foe = read_one(against, STANDARD) if against.strip() else _match_for(hull)
        found = await asyncio.to_thread(odds, build, Build(foe))
        verdict = _(
            "One against one {foe}, it wins {wins} and loses {losses} of {count} battles.",
            foe=foe,
            wins=found.wins,
            losses=found.losses,
            count=DUELS,
        )
        lines.append(verdict)

    return Told.lines(loaded.say, *lines)


@verb("replay", _("Show your latest space battles round by round, to you alone"))
async def replay(request: Request) -> Told:
    sitting = (await request.desk()).sitting
    assert isinstance(sitting.view, Okima)
    replays = sitting.view.empires[sitting.seat].replays
    if not replays:
        raise Refusal(_("You have fought no space battle in the last round."), "space_battles")

    drawings = (partial(replay_of, seat=sitting.seat, place=place) for place in range(len(replays)))
    pictures = [await request.host.illustrator.draw(sitting, drawing, sitting.seat) for drawing in drawings]
    return Told(sitting.say(_("Replays")), pictures)


VERBS = [design, replay]
