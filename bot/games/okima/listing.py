"""Typed commands that add an entry to the list. What is not typed is asked on the panel."""

from collections.abc import Mapping

from bot.games.okima.naming import completing_among, read_one, read_several
from bot.typing.errors import Illegal
from bot.typing.typist import Typist
from bot.verbs.drafting import drafting
from bot.verbs.verb import Verb, Words
from data.okima.catalogue import BLUEPRINTS, BUILDINGS, FIXED_SHIPS, HULL_OF, ITEMS, TECHNOLOGIES, TROOPERS
from data.okima.vocabulary import Keyword, Works
from engine.core.text import _
from engine.okima.computer.player import completed
from engine.okima.lists.actions import Rule, id_of
from engine.okima.lists.composing import ListInHand, list_in_hand
from engine.okima.lists.deed import NO_SWITCH
from engine.okima.rules import blueprints, buildings, movement, research, shipyards
from engine.okima.state.table import Okima
from engine.okima.topics import Topic

NO_LIST = _("That goes onto a list, between two entries.")

WITHOUT_A_SLOT = {
    Works.ROUTE: buildings.build_route,
    Works.GATE: buildings.build_gate,
    Works.EMBASSY: buildings.build_embassy,
}
BUILDERS: dict[str, Rule] = {
    **{
        design: shipyards.build_starbase if Keyword.STATION in hull.keywords else shipyards.build_ships
        for design, hull in HULL_OF.items()
        if design in BLUEPRINTS or FIXED_SHIPS[design].price
    },
    **{trooper.id: shipyards.raise_troops for trooper in TROOPERS.values() if trooper.price},
    **{kind: WITHOUT_A_SLOT.get(kind, buildings.build) for kind in BUILDINGS},
}


def _held(typist: Typist[Okima]) -> ListInHand:
    held = list_in_hand(typist.view, typist.seat)
    if held is None or held.is_submitted:
        raise typist.out_of_place(NO_LIST)

    return held


def add_entry(typist: Typist[Okima], rule: Rule, fields: Mapping[Topic, str]) -> None:
    """A field that is not asked for, since there is only one choice, has to name that choice all the same."""
    typist.pay_as_suggested()
    if typist.topic != Topic.LIST:
        raise typist.out_of_place(NO_LIST)

    words, before = {topic: text for topic, text in fields.items() if text.strip()}, _held(typist).entries
    logged = len(typist.draft.entries)
    typist.add({id_of(rule): 1})
    while (question := typist.question) and _held(typist).begun:
        if question.topic in words:
            typist.say(words.pop(Topic(question.topic)))
        elif question.incidental:
            typist.add(question.suggest())
        else:
            if words:
                typist.remarks.append(_("Answer this first. The rest of what you typed is asked again."))
            return

    added = _held(typist).entries[len(before) :]
    if not added:
        raise Illegal(typist.draft.entries[logged].text)

    for topic, text in words.items():
        read_several(text, added[0].answers[topic]) if topic is Topic.UNITS else read_one(text, added[0].answers[topic])


def study(typist: Typist[Okima], technology: str) -> None:
    add_entry(typist, research.research_technology, {Topic.WHAT: read_one(technology, TECHNOLOGIES)})


def build(typist: Typist[Okima], what: str, where: str) -> None:
    thing = read_one(what, BUILDERS)
    add_entry(
        typist, BUILDERS[thing], {Topic.WHAT: "" if thing in map(str, WITHOUT_A_SLOT) else thing, Topic.WHERE: where}
    )


def equip(typist: Typist[Okima], design: str, item: str) -> None:
    add_entry(typist, blueprints.equip, {Topic.UNIT: read_one(design, BLUEPRINTS), Topic.WHAT: read_one(item, ITEMS)})


def move(typist: Typist[Okima], units: str, where: str, origin: str) -> None:
    add_entry(typist, movement.move, {Topic.ORIGIN: origin, Topic.UNITS: units, Topic.WHERE: where})


def advise(typist: Typist[Okima]) -> None:
    """Goes on with the list as a computer player would, answer by answer, so that the player can change any of it."""
    if _held(typist).begun:
        raise typist.out_of_place(NO_LIST)

    wanted = completed(typist.view, _held(typist))
    while (question := typist.question) and (place := len(_held(typist).entries)) < len(wanted):
        entry = wanted[place]
        if entry.action is None:
            typist.add({})
        elif question.topic in (Topic.LIST, Topic.BONUS):
            typist.add({entry.action: 1})
        else:
            typist.add(entry.answers[question.topic] or {NO_SWITCH: 1})


WHERE = Words("where", _("In which system, such as 201"), optional=True)
VERBS = [
    Verb(
        "research",
        _("Add a technology to your list"),
        drafting(study),
        [Words("technology", _("Which technology?"), completing_among(TECHNOLOGIES))],
    ),
    Verb(
        "build",
        _("Add a unit or a building to your list"),
        drafting(build),
        [Words("what", _("A ship, a ground unit or a building"), completing_among(BUILDERS)), WHERE],
    ),
    Verb(
        "equip",
        _("Add a refit to your list"),
        drafting(equip),
        [
            Words("what", _("Which blueprint?"), completing_among(BLUEPRINTS)),
            Words("equipment", _("Which item?"), completing_among(ITEMS)),
        ],
    ),
    Verb(
        "move",
        _("Add a move to your list"),
        drafting(move),
        [
            Words("units", _("Such as 2 corvette, research ship, or all")),
            WHERE,
            Words("from", _("From where?"), optional=True),
        ],
    ),
    Verb("advise", _("Have your list filled as the computer would. You can still change it"), drafting(advise)),
]
