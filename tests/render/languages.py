"""A made-up language whose every message is a third longer than the English, as German is."""

import gettext
import re

from data.ti4 import BASE_BOX

PROPER_NAMES = {thing.name for thing in (*BASE_BOX.factions.values(), *BASE_BOX.planets.values())}
WORD_OR_GAP = re.compile(r"\{\w+\}|[A-Za-z]+")


def _stretched(match):
    word = match[0]
    return word if word.startswith("{") else word + word[-round(len(word) / 3) :].lower() * (len(word) > 2)


class Stretched(gettext.NullTranslations):
    def gettext(self, message):
        return message if message in PROPER_NAMES else WORD_OR_GAP.sub(_stretched, message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)
