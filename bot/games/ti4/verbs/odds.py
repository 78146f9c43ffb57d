"""`/odds`: the chance to win, for two typed fleets anywhere, or in a game for a system or the attack at hand."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.games.ti4.odds import enquiries
from bot.games.ti4.odds.sides import read_side
from bot.games.ti4.typing.fleets import read_fleet
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.lookup.subject import Subject
from bot.typing.names import names_like
from bot.verbs.request import Request, Told
from bot.verbs.verb import OneOf, Suggestions, Words, YesNo, verb
from data.ti4 import Box
from engine.core.edition import Edition
from engine.core.odds import Place
from engine.core.question import Refusal
from engine.core.text import Text, Wording, _
from engine.ti4.editions import box_of
from engine.ti4.game import RULES
from engine.ti4.odds.staging import Side
from engine.ti4.state import Game

Enquiry = Callable[[], list[Text]]


def _edition(request: Request) -> Edition:
    """That of the channel's game, unless `sets` are typed."""
    return Subject.of(request.game, RULES.id, str(request.values.get("sets") or "")).edition


async def _factions(request: Request, typed: str) -> Suggestions:
    box = box_of(_edition(request))
    say, factions = request.say, names_like(vocabulary(box), typed, box.factions)
    return {faction: say(faction) for faction in factions}


@verb(
    "odds",
    _("The chance to win: of the attack at hand, in a system, or between two fleets"),
    Words("attacker", _("For example: 2 dn, cv, 3 ff, 2 gf"), optional=True, label=_("Attacker")),
    Words("defender", _("For example: 3 ca2, damaged dn, pds, 2 gf"), optional=True, label=_("Defender")),
    Words(
        "system",
        _("In a game, a system that you might attack: 204, or a planet there"),
        optional=True,
        label=_("System"),
    ),
    Words(
        "attacker_faction",
        _("Left out, the units are the common ones"),
        _factions,
        optional=True,
        label=_("Attacking faction"),
    ),
    Words(
        "defender_faction",
        _("Left out, the units are the common ones"),
        _factions,
        optional=True,
        label=_("Defending faction"),
    ),
    Words(
        "attacker_tech", _("For example: duranium, plasma scoring"), optional=True, label=_("Attacker's technologies")
    ),
    Words("defender_tech", _("For example: graviton, magen"), optional=True, label=_("Defender's technologies")),
    OneOf(
        "place",
        _("Left out, it follows from the units"),
        {Place.SPACE: _("SPACE"), Place.GROUND: _("GROUND"), Place.BOTH: _("BOTH")},
        optional=True,
        label=_("Where"),
    ),
    YesNo("nebula", _("Whether the two fleets meet in a nebula"), optional=True, label=_("In a nebula")),
    Words("sets", _("Expansions for two fleets. Left out, those of this game"), optional=True),
    needs_a_game=False,
)
async def odds(
    request: Request,
    attacker: str,
    defender: str,
    system: str,
    attacker_faction: str,
    defender_faction: str,
    attacker_tech: str,
    defender_tech: str,
    place: str | None,
    nebula: bool | None,
    sets: str,
) -> Told:
    typed_battle = any([defender, attacker_faction, defender_faction, defender_tech, place, nebula, sets])
    if system and typed_battle:
        raise Refusal(_("With a `system`, the game says who defends it, and you attack as your own faction."))

    if not system and (typed_battle or attacker or attacker_tech):
        if not (attacker and defender):
            raise Refusal(_("Give both an `attacker` and a `defender`, or in a game a `system`."))

        edition = _edition(request)
        sides = (
            _side(box_of(edition), attacker, attacker_faction, attacker_tech),
            _side(box_of(edition), defender, defender_faction, defender_tech),
        )
        say, where = request.say, Place(place) if place else None
        enquiry: Enquiry = partial(enquiries.between, *sides, where, edition, nebula=bool(nebula))
    else:
        say, enquiry = await _in_game(request, system, attacker, attacker_tech)

    return Told.lines(say, *await asyncio.to_thread(enquiry))


def _side(box: Box, units: str, faction: str, technologies: str) -> Side:
    return read_side(box, read_fleet(box, units), faction, [technologies])


async def _in_game(request: Request, system: str, fleet: str, technologies: str) -> tuple[Wording, Enquiry]:
    """A player asks about the game as their draft would leave it. Anyone may ask about the battle at hand."""
    if not system and request.game is None:
        raise Refusal(_("Give an `attacker` and a `defender`, as in “2 dn, cv, 3 ff” and “3 ca”."))

    loaded = await request.load()
    view = loaded.game.view(None)
    if not isinstance(view, Game):
        raise Refusal(_("The galaxy is still being set up. Give an `attacker` and a `defender`."))

    if not system and request.seat is None:
        return loaded.say, partial(enquiries.at_hand, view, None)

    desk = await request.desk()
    draft = await desk.draft()
    drafted = draft.view if draft and draft.answers else view
    if not system:
        return desk.sitting.say, partial(enquiries.at_hand, drafted, desk.seat)

    side = _side(view.box, fleet, desk.seat, technologies) if fleet or technologies else None
    return desk.sitting.say, partial(enquiries.for_system, view, drafted, desk.seat, system, side)
