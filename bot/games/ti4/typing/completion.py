"""What to suggest while a player is typing. Only legal options are suggested, and each reads back as itself."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from bot.games.ti4.typing.errors import Unreadable
from bot.games.ti4.typing.menu import Menu, is_the_one_in_space, name_of
from bot.games.ti4.typing.vocabulary import Keyword, Sort, spelled
from bot.games.ti4.typing.words import LONGEST, key_of
from engine.core.question import Answer, Choose, Option, Question
from engine.core.text import Wording
from engine.ti4.state import Game

LAST_ITEM = re.compile(r"(?P<before>.*[,;+])?\s*(?:(?P<count>[0-9]{1,2})(?![0-9])[x×]?)?(?P<name>.*)", re.DOTALL)


def completions(text: str, question: Question[Any], view: Game, say: Wording) -> dict[str, str]:
    """What would be sent, and what the player is shown of it."""
    if len(text) > LONGEST:
        return {}

    menu = Menu(question, view)
    if isinstance(question, Choose) and question.most == 1:
        found = dict(_single(option, menu, say) for option in _begun(text, menu, say))
    else:
        found = {line: line for line in _continued(text, menu, say)}

    if question.decline and key_of(decline := say(question.decline)).startswith(key_of(text)):
        found[decline] = decline

    return found


def _single(option: Option[Any], menu: Menu, say: Wording) -> tuple[str, str]:
    shown = say(menu.told_apart(option))
    return (shown if is_the_one_in_space(option, menu.question) else option.id), shown


def _continued(text: str, menu: Menu, say: Wording) -> Iterable[str]:
    """A list with its last item completed. Before anything is typed, the suggested answer comes first."""
    question = menu.question
    if not text.strip() and (suggested := question.suggest()):
        yield written(suggested, question, say)

    item = LAST_ITEM.fullmatch(text)
    assert item
    before = f"{item['before']} " if item["before"] else ""
    count = int(item["count"] or 1)

    for option in _begun(item["name"], menu, say):
        if 0 < count <= option.most:
            yield before + written({option.id: count}, question, say)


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


def written(answer: Answer, question: Question[Any], say: Wording) -> str:
    """An answer as a player could type it."""
    return ", ".join(_item(question, chosen, count, say) for chosen, count in answer.items())


def _item(question: Question[Any], chosen: str, count: int, say: Wording) -> str:
    """The parts of the id by name, as in `2 Infantry 301 Jord`, and the label where a part has no name."""
    option, glossary = question.by_id[chosen], say.glossary
    assert glossary
    if option.label and not all(part.isdigit() or glossary.name(part) for part in option.parts):
        name = say(option.label)
    else:
        name = " ".join(part if part.isdigit() else say(part) for part in option.parts)

    if is_the_one_in_space(option, question):
        name += f" {spelled(Keyword.SPACE, say)}"

    return f"{count} {name}" if count > 1 or Sort.UNIT.has_any(option.parts) else name
