"""Which language a reader gets."""

from babel import Locale

from bot.store.preferences import Preferences
from data.catalogues import SOURCE_LANGUAGE, languages
from engine.core.text import Text, Wording


def language_name(language: str) -> str:
    return Locale.parse(language).get_display_name() or language


def language_of(locale: str) -> str | None:
    """The language for one of Discord's locales, such as `pt-BR`, if Mecatol speaks it."""
    return next((each for each in (locale.replace("-", "_"), locale.partition("-")[0]) if each in languages()), None)


def private_language(reader: Preferences, otherwise: str = SOURCE_LANGUAGE) -> str:
    """The one that they have set, or else their Discord's."""
    return language_of(reader.language or "") or language_of(reader.locale or "") or otherwise


def keywords(listed: Text) -> set[str]:
    """The words of a list with commas, in every language: a player may type any of them."""
    lists = (Wording(language=language)(listed) for language in languages())
    return {word.strip().casefold() for words in lists for word in words.split(",")}
