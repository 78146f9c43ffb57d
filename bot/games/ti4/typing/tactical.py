"""`/activate`, `/move`, `/land` and `/produce`."""

from typing import Any, NoReturn

from bot.games.ti4.typing.dialect import ACTIONS, by_action, by_following, through_the_battle
from bot.games.ti4.typing.vocabulary import PlaceWord, Sort, vocabulary
from bot.typing.answers import Options, read_answer
from bot.typing.errors import Illegal
from bot.typing.menu import Menu
from bot.typing.phrases import Phrase
from bot.typing.typist import Goal, Typist
from bot.typing.words import check
from data.ti4 import Box, PlanetId, Rule
from engine.core.question import Choose, Question, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.hexes import Position
from engine.ti4.base.cards.strategy.warfare import WARFARE
from engine.ti4.rules.action_phase import TACTICAL
from engine.ti4.rules.movement import Muster
from engine.ti4.rules.production import output
from engine.ti4.state import Game
from engine.ti4.topics import Topic

ACTIVATE = Goal([Topic.ACTIVATE], _("You activate a system as the action of your turn."), [by_action(TACTICAL)])
MOVE = Goal([Topic.MOVE], _("Ships move after you `/activate` a system in their range."), skips=[Topic.MOVE_AHEAD])
LAND = Goal(
    [Topic.LAND], _("You land when you have ground forces above a planet."), skips=[Topic.MOVE_AHEAD, Topic.MOVE]
)
PRODUCE = Goal(
    [Topic.PRODUCE],
    _("You produce after you `/activate` a system with your space dock, if you can pay."),
    [by_following(WARFARE), through_the_battle],
    skips=[Topic.MOVE_AHEAD, Topic.MOVE, Topic.LAND, Topic.ANNOUNCE_RETREAT],
)


def activate(typist: Typist[Game], system: str) -> None:
    if typist.seek(ACTIVATE) is None:
        question = typist.question
        refusal = question.refusal({TACTICAL: 1}) if question and question.topic in ACTIONS else None
        raise Illegal.of(refusal) if refusal else typist.out_of_place(ACTIVATE.hint)

    typist.say(system)


def move(typist: Typist[Game], units: str, origin: str = "") -> None:
    """`2 dn, cv to 204` activates 204 first. The origin holds for all units that name no place of their own."""
    units, destination = _split_off_destination(typist.game.box, units)
    if destination and not _is_active(typist, destination):
        activate(typist, destination)

    start = _read_system(typist, origin) if origin else None

    def from_the_origin(phrase: Phrase, options: Options) -> Options:
        there = [option for option in options if option.parts[1] == start]
        places = {*typist.view.systems, *typist.view.planets, PlaceWord.HOME}
        if start is None or any(term.things & places for term in phrase.terms):
            return options

        if not there:
            raise Illegal(_("{units}: none can come from {origin}.", units=phrase.quoted, origin=start), question.rule)
        return there

    question = typist.seek(MOVE) or _why_nothing_moves(typist, units)
    typist.say(units, from_the_origin)


def land(typist: Typist[Game], units: str = "") -> None:
    """Without a planet, ground forces go where the player has something to gain, and one to each if that fits."""
    question = typist.reach(LAND)

    def is_wanted(option_id: str) -> bool:
        return typist.view.planets[PlanetId(option_id.split("/")[1])].owner != typist.seat

    def to_the_obvious_planet(_phrase: Phrase, options: Options) -> Options:
        return [option for option in options if is_wanted(option.id)]

    if not units or _lands_everyone(units, typist.menu(question)):
        typist.add(question.suggest())
    else:
        typist.say(units, to_the_obvious_planet)


def produce(typist: Typist[Game], units: str) -> None:
    reach_production(typist)
    typist.say(units)


def reach_production(typist: Typist[Game]) -> Question[Any]:
    """At the start of a turn, a player with only one place to produce in needs no `/activate`."""
    if typist.topic in (Topic.ACTION, Topic.ACTIVATE) and (question := typist.seek(ACTIVATE)):
        yards = [system for system in question.by_id if system in output(typist.view, typist.seat)]
        if len(yards) != 1:
            where = _("{hint} You could produce in {systems}.", hint=PRODUCE.hint, systems=yards)
            raise Illegal(where if yards else PRODUCE.hint, question.rule)
        typist.add({yards[0]: 1})

    return typist.reach(PRODUCE)


def _lands_everyone(units: str, menu: Menu) -> bool:
    """Whether the words name no planet and all the troops, and leave no doubt about who goes where."""
    suggestion = menu.question.suggest()
    match menu.reader.phrases(units):
        case [phrase] if all(term.may_be(Sort.UNIT.value) for term in phrase.terms) and suggestion:
            one_each = phrase.count == len(suggestion) == sum(suggestion.values())
            return set(suggestion) <= {option.id for option in menu.fitting(phrase)} and (phrase.takes_all or one_each)
        case _:
            return False


def _split_off_destination(box: Box, text: str) -> tuple[str, str]:
    check(text)
    words = text.split(" ")
    for index, word in enumerate(words):
        if vocabulary(box).means(word, PlaceWord.INTO):
            return " ".join(words[:index]), " ".join(words[index + 1 :])

    return text, ""


def _activated(typist: Typist[Game]) -> Position | None:
    """The system of the tactical action that is under way or in the draft."""
    drafted = [answer for question, answer in typist.draft.steps if question.topic == Topic.ACTIVATE]
    under_way = None if typist.draft.plan else typist.game.active_system
    return Position(next(iter(drafted[-1]))) if drafted else under_way


def _is_active(typist: Typist[Game], system: str) -> bool:
    return _read_system(typist, system) == _activated(typist)


def _read_system(typist: Typist[Game], text: str) -> Position:
    anywhere = Choose(
        seat=typist.seat,
        topic=CoreTopic.TARGET,
        prompt=MOVE.hint,
        rule=Rule.SYSTEM_TILES,
        options=named(typist.view.systems),
    )
    return Position(next(iter(read_answer(text, typist.menu(anywhere)))))


def _why_nothing_moves(typist: Typist[Game], units: str) -> NoReturn:
    """The rules ask nothing when no ship is in range, but they can still say why not."""
    system = _activated(typist)
    if system and not (question := Muster(typist.view, typist.seat, system).question()).options:
        read_answer(units, typist.menu(question))

    raise typist.out_of_place(MOVE.hint)
