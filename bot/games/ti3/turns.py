"""The typed commands of a turn."""

from collections.abc import Callable
from typing import Any

from bot.typing.errors import Illegal
from bot.typing.typist import Goal, Typist, WayIn
from bot.verbs import common
from bot.verbs.drafting import Prompt, completing, drafting
from bot.verbs.verb import Completer, Field, Verb, Words
from data.ti3 import CardId
from engine.core.question import Answer, Question
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.ti3.rules.action_phase import PASS, TACTICAL, TRANSFER
from engine.ti3.rules.strategic_action import FOLLOW
from engine.ti3.state import Game
from engine.ti3.topics import Topic

TECHNOLOGY = CardId("technology")


def _by_action(action: str) -> WayIn:
    """If it is not on offer, the rules say why."""
    return lambda question: {action: 1} if question.topic == Topic.ACTION else None


def _loading_as_suggested(question: Question[Any]) -> Answer | None:
    return question.suggest() if question.topic == Topic.LOAD else None


ACTIVATE = Goal([Topic.ACTIVATE], _("You activate a system as the action of your turn."), [_by_action(TACTICAL)])
PAIR = Goal([Topic.TRANSFER], _("A transfer is the action of your turn."), [_by_action(TRANSFER)])
MOVE = Goal([Topic.MOVE], _("Ships move after you `/activate` a system in their range."))
LOAD = Goal(
    [Topic.LOAD],
    _("A ship loads after you `/move` it, if it has room and passes something to take."),
    skips=[Topic.BOARD],
)
ON_THE_WAY = [Topic.MOVE, Topic.BOARD, Topic.LOAD]
LAND = Goal(
    [Topic.LAND], _("You land when you have ground forces above a planet."), [_loading_as_suggested], ON_THE_WAY
)
PRODUCE = Goal(
    [Topic.PRODUCE],
    _("You produce after you `/activate` a system with your space dock, if you can pay."),
    [_loading_as_suggested],
    [*ON_THE_WAY, Topic.LAND],
)
STRATEGY = Goal(
    [Topic.STRATEGY_CARD, Topic.ACTION, CoreTopic.FOLLOW],
    _("You pick a strategy card in the strategy phase, play it in your turn, and follow when another is played."),
)
PLAY = Goal([CoreTopic.REACT, Topic.ACTION], _("You play a card in your turn, or when the game stops for it."))
VOTE = Goal([Topic.VOTE, Topic.BREAK_TIE], _("You vote when the council has come round to you."))
SCORE = Goal([Topic.SCORE], _("You score objectives in the status phase, if you qualify."))


def _research(typist: Typist[Game]) -> Goal:
    [card] = [each.id for each in typist.game.box.strategy_cards.values() if TECHNOLOGY in (each.id, each.namesake)]

    def by_the_card(question: Question[Any]) -> Answer | None:
        if question.topic == Topic.ACTION and card in question.by_id:
            return {card: 1}

        is_offered = question.topic == CoreTopic.FOLLOW and card in question.about and FOLLOW in question.by_id
        return {FOLLOW: 1} if is_offered else None

    return Goal([Topic.RESEARCH], _("You research when you play or follow Technology."), [by_the_card])


def _saying(goal: Goal) -> Callable[[Typist[Game], str], None]:
    """Without words, the question is answered as it suggests."""

    def command(typist: Typist[Game], words: str) -> None:
        question = typist.reach(goal)
        if words.strip():
            typist.say(words)
        else:
            typist.add(question.suggest())

    return command


def load(typist: Typist[Game], units: str) -> None:
    for cargo in units.split(";"):
        _saying(LOAD)(typist, cargo)


def research(typist: Typist[Game], technology: str) -> None:
    _saying(_research(typist))(typist, technology)


def strategy(typist: Typist[Game], card: str) -> None:
    question = typist.reach(STRATEGY)
    own = [each for each in question.by_id if each in typist.view.box.strategy_cards]
    if question.topic == CoreTopic.FOLLOW and FOLLOW in question.by_id and not card.strip():
        typist.add({FOLLOW: 1})
    elif card.strip():
        typist.say(card)
    elif len(own) == 1:
        typist.add({own[0]: 1})
    else:
        raise Illegal(typist.menu(question).with_choices(_("Name the card.")), question.rule)


def play(typist: Typist[Game], card: str, target: str) -> None:
    if typist.game.question_for(typist.seat) is None or typist.seek(PLAY) is None:
        typist.step_aside()

    typist.say(card)
    for words in filter(str.strip, target.split(";")):
        typist.say(words)


def pass_(typist: Typist[Game]) -> None:
    """In a turn, the rules say why it is too early."""
    if typist.topic == Topic.ACTION:
        typist.add({PASS: 1})
    else:
        typist.pass_()


def give(typist: Typist[Game], player: str, goods: str) -> None:
    typist.step_aside()
    typist.say(player)
    if typist.topic == Topic.GIVE:
        typist.say(goods)


def _from(goal: Goal) -> Completer:
    return completing(lambda typist: typist.seek(goal))


def _aside(typist: Typist[Game]) -> Prompt:
    typist.step_aside()
    return typist.question


def _typed(name: str, description: Text, command: Callable[..., None], *fields: Field) -> Verb:
    return Verb(name, description, drafting(command), fields)


VERBS = [
    _typed(
        "activate",
        _("Begin a tactical action"),
        _saying(ACTIVATE),
        Words("system", _("A position such as 204, a planet there, or home"), _from(ACTIVATE)),
    ),
    _typed(
        "transfer",
        _("Begin a transfer action"),
        _saying(PAIR),
        Words("systems", _("For example: 301 201"), _from(PAIR)),
    ),
    _typed(
        "move",
        _("Move ships into the active system"),
        _saying(MOVE),
        Words("units", _("For example: 2 dn, cv 301"), _from(MOVE)),
    ),
    _typed(
        "load",
        _("Say what a moving ship takes along"),
        load,
        Words(
            "units",
            _("For example: 2 gf, ff. Put ; between ships. Left out, it loads as suggested"),
            _from(LOAD),
            optional=True,
        ),
    ),
    _typed(
        "land",
        _("Land ground forces in the active system"),
        _saying(LAND),
        Words(
            "units", _("For example: 2 gf abyz, gf fria. Left out, they land as suggested"), _from(LAND), optional=True
        ),
    ),
    _typed(
        "produce",
        _("Build units in the active system"),
        _saying(PRODUCE),
        Words("units", _("For example: dn, 2 ff, 2 gf"), _from(PRODUCE)),
    ),
    _typed(
        "strategy",
        _("Choose a strategy card, play yours, or follow another player's"),
        strategy,
        Words(
            "card",
            _("Its name or number. Leave it out to play your only card, or to follow"),
            _from(STRATEGY),
            optional=True,
        ),
    ),
    _typed(
        "research",
        _("Research a technology, playing or following Technology if need be"),
        research,
        Words("technology", _("Its name"), completing(lambda typist: typist.seek(_research(typist)))),
    ),
    _typed(
        "play",
        _("Play a card, or use an ability"),
        play,
        Words("card", _("What you play"), _from(PLAY)),
        Words("target", _("What it asks for. Put ; between several choices"), optional=True),
    ),
    _typed(
        "vote",
        _("Vote on the agenda, or break a tie"),
        _saying(VOTE),
        Words("outcome", _("For, against, whom or what you elect, or abstain"), _from(VOTE)),
    ),
    _typed(
        "score",
        _("Score objectives"),
        _saying(SCORE),
        Words(
            "objectives", _("One or two, or none. Left out, you score what is suggested"), _from(SCORE), optional=True
        ),
    ),
    _typed(
        "give",
        _("Give another player trade goods"),
        give,
        Words("player", _("Who gets them"), completing(_aside)),
        Words("goods", _("For example: 2 tg")),
    ),
    _typed("pass", _("Pass for the round, or decline what you are asked"), pass_),
    common.answering(_("For example: jord, 2 tg · 2 ff · none · auto")),
]
