"""For each field of a command, the question whose options are suggested while it is typed."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.games.ti4.typing import choices, deals, tactical
from bot.games.ti4.typing.scoring import scorable
from bot.typing.errors import Illegal
from bot.typing.typist import Typist
from bot.verbs.drafting import Prompt
from data.ti4 import Rule
from engine.core.question import STAND_ASIDE, Choose, Option, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti4.rules.action_phase import PASS, TACTICAL
from engine.ti4.state import Game
from engine.ti4.topics import Topic


def _among(typist: Typist[Game], options: Iterable[Option[Any]]) -> Prompt:
    return Choose(
        seat=typist.seat, topic=CoreTopic.TARGET, prompt=_("Choose…"), rule=Rule.ACTIVE_PLAYER, options=list(options)
    )


def origins(typist: Typist[Game]) -> Prompt:
    return _among(typist, named(option.parts[1] for option in typist.reach(tactical.MOVE).options))


def strategy_cards(typist: Typist[Game]) -> Prompt:
    question = choices.reach_strategy(typist)
    if question.topic == CoreTopic.FOLLOW:
        return question

    return _among(typist, (option for option in question.options if option.id in typist.view.box.strategy_cards))


def playable(typist: Typist[Game]) -> Prompt:
    options = {option.id: option for option in choices.for_any_time(typist)}
    with suppress(Illegal):  # Nothing is asked of the player.
        options |= {option.id: option for _index, asked in choices.moments_to_play(typist) for option in asked.options}

    return _among(typist, (option for name, option in options.items() if name not in (PASS, TACTICAL, STAND_ASIDE)))


def targets(typist: Typist[Game], card: str) -> Prompt:
    choices.play(typist, card)
    return choices.further_choice(typist)


def voting_planets(typist: Typist[Game], outcome: str) -> Prompt:
    choices.vote(typist, outcome)
    return choices.further_choice(typist)


def objectives(typist: Typist[Game]) -> Prompt:
    return _among(typist, named(scorable(typist.game.view(typist.seat), typist.seat)))


def open_deals(typist: Typist[Game]) -> Prompt:
    typist.step_aside()
    return deals.deals_of(typist)


def cards_to_show(typist: Typist[Game], player: str) -> Prompt:
    deals.show(typist, player)
    return typist.question


def goods_to_give(typist: Typist[Game], deal: str) -> Prompt:
    deals.trade(typist, deal)
    return typist.question if typist.topic in (Topic.GIVE, Topic.GIVE_CARDS) else None


def goods_to_get(typist: Typist[Game], deal: str) -> Prompt:
    deals.trade(typist, deal)
    question = typist.question
    if question and question.topic == Topic.GIVE:
        # Any gift will do to get past this question, as long as the offer is not empty.
        typist.add(replace(question, decline=None).simplest())

    return typist.question if typist.topic == Topic.TAKE else None
