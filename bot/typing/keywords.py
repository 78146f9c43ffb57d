"""The words that every game understands, in every language that the bot speaks."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache

from bot.language.readers import keywords
from bot.typing.words import key_of
from engine.core import question
from engine.core.text import Text, Wording, _


class Keyword(StrEnum):
    ALL = auto()
    AND = auto()
    FILLER = auto()
    HOLD = question.HOLD
    ME = auto()
    NOTHING = auto()
    SUGGESTION = auto()
    YES = auto()


FORMS = {
    Keyword.ALL: _("all, everything, max"),
    Keyword.AND: _("and"),
    Keyword.FILLER: _("from, on, in, at, to, with, of, the, a, an, my, x"),
    Keyword.HOLD: _("hold, wait"),
    Keyword.ME: _("me, myself"),
    Keyword.NOTHING: _("none, nothing, no, nobody, pass, skip, decline, abstain"),
    Keyword.SUGGESTION: _("auto, suggested"),
    Keyword.YES: _("yes, y, ok"),
}
UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


def keyword_forms() -> Iterator[tuple[Keyword, str]]:
    for keyword, listed in FORMS.items():
        for form in keywords(listed):
            yield keyword, form
            yield keyword, form.translate(UMLAUTS_SPELLED_OUT)


def means(text: str, keyword: Keyword) -> bool:
    """Whether the text is this one word and nothing else."""
    return (keyword, key_of(text)) in _keys()


def first_of(forms: Text, say: Wording) -> str:
    """The usual one of several ways to type something."""
    return say(forms).partition(",")[0]


@cache
def _keys() -> set[tuple[Keyword, str]]:
    return {(keyword, key_of(form)) for keyword, form in keyword_forms()}
