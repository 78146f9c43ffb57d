"""Finds English in what the bot sends, in two ways: by what the catalogue lacks, and by what has never met it."""

import gettext
import re
from functools import cache

from bot.operator.translating import forms_of, stored
from data.catalogues import CORE
from engine.ti4.glossary import DOMAIN

SHOWN_FIELDS = ("content", "title", "description", "label", "placeholder", "text", "name")
NO_PROSE = re.compile(r"`[^`]*`|\{\w+\}|<[@#t][^>]*>|\w+…")
"""Commands, gaps, mentions, timestamps, and a word that was cut short."""
WORD = re.compile(r"[^\W\d_]{2,}")


class Fallback(gettext.NullTranslations):
    """Stands behind a catalogue, and notes every message that falls through it."""

    def __init__(self):
        super().__init__()
        self.messages = set()

    def gettext(self, message):
        self.messages.add(message)
        return message

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def words_in(texts):
    return {word for text in texts for word in WORD.findall(NO_PROSE.sub(" ", text).casefold())}


@cache
def words_of_language(language, domains=(CORE, DOMAIN)):
    """Those of its translations. A text with any other word has not come from the catalogue."""
    messages = (message for domain in domains for message in stored(domain, language) if message.id)
    return words_in(form for message in messages for form in forms_of(message.string))


def foreign(texts, language, names=(), *, with_rules=False):
    """The words that are neither of the language nor a name, each with a text that has it."""
    known = words_of_language(language, (CORE, DOMAIN, DOMAIN.rules) if with_rules else (CORE, DOMAIN))
    known = known | words_in(names)
    return {word: text for text in texts for word in words_in([text]) - known}


def shown_in(body):
    """Every text of a request that a reader gets to see."""
    if isinstance(body, list):
        return [text for part in body for text in shown_in(part)]

    if not isinstance(body, dict):
        return []

    own = [body[field] for field in SHOWN_FIELDS if isinstance(body.get(field), str)]
    return own + shown_in(list(body.values()))
