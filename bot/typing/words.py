"""Typed text as plain words: case, accents, apostrophes, hyphens and spacing never matter."""

import re
import unicodedata
from collections.abc import Iterable

from bot.typing.errors import Unreadable
from engine.core.text import Text, Verbatim, _

LONGEST = 300
MOST_WORDS = 60
"""Numbers aside. Each is looked up along with its neighbours, and one character can stand for several."""
LONGEST_QUOTE = 40

APOSTROPHES = re.compile(r"['`´‘’ʼ]")
WORD = re.compile(r"\d+(?:\.\d+)+|\d{1,2}(?=[^\W\d_])|[^\W_]+")
"""The count of `2dn` is a word of its own. The planet 0.0.0 keeps its dots, or it would be the system 000."""
TIMES = re.compile(r"\b(\d{1,2})x(?!xcha)")
WORTH = re.compile(r"\(\d{1,2}\)")
"""As in "Jord (4)", which a panel shows and a player may copy."""
SEPARATOR = re.compile(r"[,;+&\r\n](?![^(]*\))")
NEGATIVE = re.compile(r"(?:^|[\s,;/])[-−]\d")


def words_of(text: str) -> list[str]:
    """>>> words_of("2x Tar’mann")
    ['2', 'tarmann']
    """
    letters = unicodedata.normalize("NFKD", APOSTROPHES.sub("", text)).casefold()
    plain = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return WORD.findall(TIMES.sub(r"\1 ", WORTH.sub(" ", plain)))


def key_of(text: str) -> str:
    """Equal for two ways of writing one name."""
    return "".join(words_of(text))


def check(text: str) -> None:
    if len(text) > LONGEST:
        raise Unreadable(_("That is {length} characters long, and the most is {most}.", length=len(text), most=LONGEST))

    if sum(not word.isdigit() for word in words_of(text)) > MOST_WORDS:
        raise Unreadable(_("That is more than {most} words.", most=MOST_WORDS))

    if NEGATIVE.search(text):
        raise Unreadable(_("A count cannot be negative."))


def clauses_of(text: str) -> list[list[str]]:
    """The words between one comma and the next."""
    check(text)
    return [words for clause in SEPARATOR.split(text) if (words := words_of(clause))]


def quoted(words: Iterable[str]) -> Text:
    """Only plain words are ever repeated to a player, so no markup or mention gets through."""
    return _("“{words}”", words=Verbatim(" ".join(words)[:LONGEST_QUOTE]))
