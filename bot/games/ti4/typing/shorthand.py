"""The answers that are no list of options: `3/3/2`, the number of a tile, and a number of votes or tokens."""

import re
from typing import Any

from bot.games.ti4.typing.vocabulary import Sort
from bot.typing.errors import Illegal
from bot.typing.menu import Menu, name_of
from bot.typing.words import quoted
from data.ti4 import TILES, Pool
from engine.core.question import Answer, Option, Pay, Question, Refusal, tidy
from engine.core.text import _
from engine.ti4.state import Game
from engine.ti4.topics import Topic

THREE_NUMBERS = re.compile(r"([0-9]{1,2}) ([0-9]{1,2}) ([0-9]{1,2})")
NUMBERED_TILE = re.compile(r"(?:[a-z]+ ?)?([0-9]{2})")


def read_shorthand(words: list[str], menu: Menu, view: Game) -> Answer | None:
    question, means = menu.question, menu.vocabulary.means
    if (numbers := THREE_NUMBERS.fullmatch(" ".join(words))) and Sort.POOL.has_any(question.by_id):
        return _tokens(dict(zip(Pool, map(int, numbers.groups()), strict=True)), menu, view)

    if question.topic == Topic.TILE and (numbered := NUMBERED_TILE.fullmatch(" ".join(words))):
        return _tile(numbered[1], menu, view)

    if re.fullmatch("[0-9]{1,2}", words[0]):
        unit = "".join(words[1:])
        if question.topic == Topic.VOTES and (not unit or means(unit, "vote")):
            return _votes(int(words[0]), question)
        if question.topic == Topic.BUY_TOKENS and (not unit or means(unit, "command_token")):
            return {str(int(words[0])): 1} if int(words[0]) else {}

    return None


def _tile(number: str, menu: Menu, view: Game) -> Answer:
    """Tiles that look alike share one option."""
    tile = view.box.tiles.get(int(number))
    for option in menu.question.options:
        if tile and TILES[option.value].name == tile.name:
            return {option.id: 1}

    raise menu.illegal(Refusal(_("{thing} is not a legal choice here.", thing=quoted([number])), menu.question.rule))


def _tokens(typed: dict[Pool, int], menu: Menu, view: Game) -> Answer:
    """Where tokens are gained, the numbers may also be the sheet as it stands afterwards."""
    held = view.players[menu.question.seat].tokens
    added = tidy({pool.value: count - held[pool] for pool, count in typed.items()})
    if menu.question.topic == Topic.GAIN_TOKENS and not menu.question.refusal(added):
        return added

    return tidy({pool.value: count for pool, count in typed.items()})


def _votes(count: int, question: Question[Any]) -> Answer:
    """The planets that give exactly so many votes."""
    options = [Option(option.id, option.id, worth=option.worth, price=option.worth) for option in question.options]
    bill = Pay(
        seat=question.seat,
        topic=question.topic,
        prompt=question.prompt,
        rule=question.rule,
        options=options,
        amount=count,
    )
    planets = bill.simplest()
    if question.total(planets) != count:
        reason = _(
            "Your planets do not add up to {votes}: {planets}.",
            votes={"vote": count},
            planets=list(map(name_of, question.options)),
        )
        raise Illegal(reason, question.rule)

    return planets
