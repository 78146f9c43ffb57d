"""`/strategy`, `/research`, `/play`, `/vote` and `/pass`."""

from dataclasses import replace
from typing import Any

from bot.games.ti4.typing.dialect import ACTIONS, by_action, by_following
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.typing.answers import read_answer
from bot.typing.errors import Ambiguous, Illegal
from bot.typing.names import read_name, things_named
from bot.typing.typist import Goal, Typist
from bot.typing.words import clauses_of, quoted, words_of
from data.ti4 import Rule
from engine.core.question import Choose, Option, Question, Refusal, named
from engine.core.table import Dialogue
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti4.base.cards.strategy.technology import FOLLOWING_PRICE, TECHNOLOGY
from engine.ti4.rules.action_phase import PASS
from engine.ti4.rules.agenda_cards import outcomes
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.any_time import usable_at_any_time
from engine.ti4.rules.aside import USE
from engine.ti4.rules.technology import Laboratory
from engine.ti4.state import Game
from engine.ti4.topics import Topic

STRATEGY = Goal(
    [Topic.STRATEGY_CARD, Topic.ACTION, CoreTopic.FOLLOW],
    _("You choose a strategy card in the strategy phase, play it as your action, or follow another player's."),
)
RESEARCH = Goal(
    [Topic.RESEARCH],
    _("You research with Technology, by following it, or with a card that you `/play`."),
    [by_action(TECHNOLOGY), by_following(TECHNOLOGY)],
)
FOLLOW = Goal([CoreTopic.FOLLOW], RESEARCH.hint)
VOTE = Goal([Topic.VOTE, Topic.BREAK_TIE], _("You vote on an agenda when your turn comes."))
VOTING_PLANETS = Goal([Topic.VOTES], VOTE.hint)
PLAYING = (*ACTIONS, CoreTopic.REACT)


def strategy(typist: Typist[Game], card: str = "") -> None:
    question = reach_strategy(typist)
    if question.topic == CoreTopic.FOLLOW:
        _follow(typist, question, card)
        return

    cards = [option for option in question.by_id if option in typist.view.box.strategy_cards]
    if card and not vocabulary(typist.view.box).means(card, "strategy_card"):
        cards = [read_name(vocabulary(typist.view.box), card, typist.view.box.strategy_cards)]

    if len(cards) > 1:
        raise Ambiguous(_("Say which strategy card: {cards}.", cards=cards))

    if not cards:
        raise Illegal(_("You have no strategy card left to play."), Rule.STRATEGY_CARD)

    typist.say(cards[0])


def reach_strategy(typist: Typist[Game]) -> Question[Any]:
    """A second action, as Fleet Logistics allows, is offered with the end of the turn."""
    question = typist.question
    if question and question.topic in ACTIONS and not question.by_id.keys().isdisjoint(typist.view.box.strategy_cards):
        return question

    return typist.reach(STRATEGY)


def _follow(typist: Typist[Game], question: Question[Any], words: str) -> None:
    if not words or question.about[0] in things_named(
        vocabulary(typist.view.box), words_of(words), typist.view.box.strategy_cards
    ):
        typist.add({question.options[0].id: 1})
    else:
        typist.say(words)


def research(typist: Typist[Game], technologies: str) -> None:
    """The primary ability researches two, which may be listed together or typed one after the other."""
    first, *more = [" ".join(words) for words in clauses_of(technologies)] or [""]
    if more and (earlier := [index for index, asked in enumerate(typist.asked) if asked.topic in RESEARCH.topics]):
        typist.go_back(earlier[0], typist.draft.answers)

    question = typist.seek(RESEARCH)
    if isinstance(question, Choose) and question.most > 1:
        typist.say(technologies)
        return

    if question:
        typist.say(first)
    else:
        read_answer(first, typist.menu(reach_research(typist)))
        strategy(typist)

    for technology in more:
        typist.pay_as_suggested()
        if typist.topic not in RESEARCH.topics:
            reason = _("You cannot research {words} as well.", words=quoted([technology]))
            raise Illegal(reason, Rule.TECHNOLOGY)
        typist.say(technology)


def reach_research(typist: Typist[Game]) -> Question[Any]:
    """The rules do not ask a follower who can research only one card. Then the draft stops before following."""
    if question := typist.seek(RESEARCH):
        return question

    following = typist.seek(FOLLOW)
    if following is None or following.about != (TECHNOLOGY,) or not following.options:
        raise typist.out_of_place(RESEARCH.hint)

    laboratory = Laboratory(typist.view, typist.seat, FOLLOWING_PRICE)
    return Choose(
        seat=typist.seat,
        topic=Topic.RESEARCH,
        prompt=_("Research a technology"),
        rule=Rule.TECHNOLOGY,
        options=named(laboratory.researchable()),
        explain=laboratory.why_not,
    )


def play(typist: Typist[Game], card: str, target: str = "") -> None:
    try:
        _play_in_the_draft(typist, card)
    except Illegal:
        if not _use_at_any_time(typist, card):
            raise

    _go_on_with(typist, target)


def _play_in_the_draft(typist: Typist[Game], card: str) -> None:
    """A card whose moment lies earlier in the draft is played there."""
    answers = list(typist.draft.answers)
    refusals: list[Refusal] = []

    for index, question in moments_to_play(typist):
        try:
            answer = read_answer(card, typist.menu(question))
        except Illegal as illegal:
            refusals.append(illegal)
            continue

        if index < len(answers):
            typist.go_back(index, answers)
        typist.add(answer)
        return

    if refusals:
        raise refusals[0]

    raise Illegal(
        _("You cannot play {card} now.", card=read_name(vocabulary(typist.view.box), card, typist.view.box.cards)),
        Rule.ABILITIES,
    )


def for_any_time(typist: Typist[Game]) -> list[Option[Any]]:
    """What a player can use without being asked."""
    return named(ability.id for ability in usable_at_any_time(typist.game.view(typist.seat), typist.seat))


def _use_at_any_time(typist: Typist[Game], card: str) -> bool:
    options = for_any_time(typist)
    if not options:
        return False

    question = Choose(
        seat=typist.seat, topic=CoreTopic.REACT, prompt=_("Choose…"), rule=Rule.ABILITIES, options=options
    )
    try:
        [chosen] = read_answer(card, typist.dialect.menu(question, typist.game.view(typist.seat)))
    except Illegal:
        return False

    typist.step_aside()
    typist.add({f"{USE}/{chosen}": 1})
    return True


def moments_to_play(typist: Typist[Game]) -> list[tuple[int, Question[Any]]]:
    """The questions of the draft in which something can be played, the latest first."""
    questions = enumerate([*typist.asked, typist.question])
    return [(index, asked) for index, asked in questions if asked and asked.topic in PLAYING and asked.options][::-1]


def vote(typist: Typist[Game], outcome: str, planets: str = "") -> None:
    question = reach_vote(typist)
    if typist.topic in VOTING_PLANETS.topics:
        _keep_pledge(typist, question, outcome)
    else:
        typist.say(outcome)

    _go_on_with(typist, planets)


def reach_vote(typist: Typist[Game]) -> Question[Any]:
    """The rules do not ask for the outcome where the voter is bound. Then the draft stops before the planets."""
    if question := typist.seek(VOTE):
        return question

    planets = typist.reach(VOTING_PLANETS)
    return Choose(
        seat=typist.seat, topic=Topic.VOTE, prompt=planets.prompt, rule=Rule.DEALS, options=named(planets.about)
    )


def _keep_pledge(typist: Typist[Game], bound: Question[Any], outcome: str) -> None:
    view = typist.view
    unbound = replace(bound, options=named(outcomes(view, view.within(Debate).card)), decline=_("Abstain"))
    if bound.refusal(read_answer(outcome, typist.menu(unbound))):
        raise Illegal(_("You are bound to vote: {outcome}.", outcome=bound.options[0].id), Rule.DEALS)


def further_choice(typist: Typist[Game]) -> Question[Any] | None:
    """The question that the last answer has led to, if it belongs to that answer."""
    question = typist.question
    return question if question and question.topic not in PLAYING and question.id != Dialogue.BRIEFING else None


def _go_on_with(typist: Typist[Game], words: str) -> None:
    if not words:
        return

    if further_choice(typist):
        typist.say(words)
    else:
        typist.remarks.append(
            _("There is no choice to make now, so {words} is left out.", words=quoted(words_of(words)))
        )


def pass_(typist: Typist[Game]) -> None:
    """Pass for the round, end the turn, or decline whatever else is asked."""
    if typist.topic == Topic.ACTIVATE and typist.asked:
        typist.go_back(len(typist.asked) - 1, typist.draft.answers)

    question = typist.question
    if question and question.topic == Topic.ACTION and (refusal := question.refusal({PASS: 1})):
        raise typist.menu(question).illegal(refusal)

    typist.pass_()
