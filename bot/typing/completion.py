"""What to suggest while a player is typing. Only legal options are suggested, and each reads back as itself."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from bot.typing.errors import Unreadable
from bot.typing.menu import Menu, name_of
from bot.typing.words import LONGEST, key_of
from engine.core.question import Answer, Choose, Option
from engine.core.text import Wording

LAST_ITEM = re.compile(r"(?P<before>.*[,;+])?\s*(?:(?P<count>[0-9]{1,2})(?![0-9])[x×]?)?(?P<name>.*)", re.DOTALL)


def completions(text: str, menu: Menu, say: Wording) -> dict[str, str]:
    """What would be sent, and what the player is shown of it."""
    if len(text) > LONGEST:
        return {}

    question = menu.question
    if isinstance(question, Choose) and question.most == 1:
        found = dict(_single(option, menu, say) for option in _begun(text, menu, say))
    else:
        found = {line: line for line in _continued(text, menu, say)}

    if question.decline and key_of(decline := say(question.decline)).startswith(key_of(text)):
        found[decline] = decline

    return found


def _single(option: Option[Any], menu: Menu, say: Wording) -> tuple[str, str]:
    shown = say(menu.told_apart(option))
    return (shown if menu.is_shadowed(option) else option.id), shown


def _continued(text: str, menu: Menu, say: Wording) -> Iterable[str]:
    """A list with its last item completed. Before anything is typed, the suggested answer comes first."""
    question = menu.question
    if not text.strip() and (suggested := question.suggest()):
        yield written(suggested, menu, say)

    item = LAST_ITEM.fullmatch(text)
    assert item
    before = f"{item['before']} " if item["before"] else ""
    count = int(item["count"] or 1)

    for option in _begun(item["name"], menu, say):
        if 0 < count <= option.most:
            yield before + written({option.id: count}, menu, say)


def _begun(text: str, menu: Menu, say: Wording) -> Sequence[Option[Any]]:
    """The options that the words fit already, then those with a word that begins so."""
    key, options = key_of(text), menu.question.options
    if not key:
        return options

    try:
        fitting = [option for phrase in menu.reader.phrases(text) for option in menu.fitting(phrase)]
    except Unreadable:
        fitting = []

    def has_begun(option: Option[Any]) -> bool:
        words = f"{say(name_of(option))} {' '.join(filter(str.isdigit, option.parts))}".split()
        return any(key_of("".join(words[start:])).startswith(key) for start in range(len(words)))

    return [*fitting, *(option for option in options if has_begun(option) and option not in fitting)]


def written(answer: Answer, menu: Menu, say: Wording) -> str:
    """An answer as a player could type it."""
    return ", ".join(_item(menu.question.by_id[chosen], count, menu, say) for chosen, count in answer.items())


def _item(option: Option[Any], count: int, menu: Menu, say: Wording) -> str:
    name, is_a_piece = menu.typed(option, say), not menu.vocabulary.grammar.pieces.isdisjoint(option.parts)
    return f"{count} {name}" if count > 1 or is_a_piece else name
