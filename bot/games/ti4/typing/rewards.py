"""Reading one of a card's alternatives, in which a number describes the thing and is no count: `convert 2`."""

from bot.typing.errors import Unreadable
from bot.typing.keywords import Keyword
from bot.typing.menu import Menu
from engine.core.question import Answer


def read_reward(words: list[str], menu: Menu) -> Answer | None:
    """The plainest option that has all that is named. None leaves the words to the usual reading."""
    try:
        terms = menu.reader.terms([word for word in words if not menu.vocabulary.means(word, "for")])
    except Unreadable:
        return None

    named = [term for term in terms if term.may_be(menu.parts) and term.count is None]
    numbers = {word for word in words if word.isdigit()}
    fitting = [
        option
        for option in menu.question.options
        if all(term.may_be(option.parts) for term in named)
        and (not numbers or all(part in numbers for part in option.parts if part.isdigit()))
    ]
    strays = [term for term in terms if term not in named and not set(term.words) <= numbers]
    if not named or not fitting or any(not term.may_be([Keyword.FILLER]) for term in strays):
        return None

    plainest = [option for option in fitting if len(option.parts) == min(len(each.parts) for each in fitting)]
    return {plainest[0].id: 1} if len(plainest) == 1 else None
