"""The translations in `locale/`. They are read from their `.po` files, so no compiled copy can go stale."""

import gettext
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from typing import Self

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

SOURCE_LANGUAGE = "en"
LOCALE = files("data") / "locale"


@dataclass(frozen=True)
class Domain:
    """A gettext domain. A game's is named by its id, so two games can translate one English word differently."""

    name: str
    locale: Traversable | None = None
    """The folder with a folder for each language, if the game is no part of this package."""

    @property
    def rules(self) -> Self:
        """That of the game's rules text, which is long, and which only a look-up reads."""
        return replace(self, name=f"rules/{self.name}")

    def file(self, language: str) -> Traversable:
        return (self.locale or LOCALE) / language / f"{self.name}.po"


CORE = Domain("mecatol")
DEFAULT_GAME = Domain("ti4")
"""Where the game is not known and two word a sentence differently, this one counts."""


@cache
def languages() -> tuple[str, ...]:
    """English, and every language that has the core's catalogue."""
    folders = sorted(folder.name for folder in LOCALE.iterdir())
    return SOURCE_LANGUAGE, *(language for language in folders if CORE.file(language).is_file())


@cache
def catalogue(language: str, game: Domain | None) -> gettext.NullTranslations:
    """The game's translations before the core's. Where the game is not known, the core's before those of any game."""
    chain = gettext.NullTranslations()
    for domain in (game, CORE) if game else (CORE, *_games(language)):
        if domain.file(language).is_file():
            chain.add_fallback(copy(translations(domain, language)))

    return chain


@cache
def translations(domain: Domain, language: str) -> gettext.NullTranslations:
    """A message that is untranslated or fuzzy stays English. An obsolete one is kept, as stored logs may hold it."""
    source = domain.file(language)
    if not source.is_file():
        return gettext.NullTranslations()

    messages = read_po(BytesIO(source.read_bytes()))
    for former in messages.obsolete.values():
        if former.id not in messages:
            messages[former.id] = former

    # Babel would compile an empty plural to its English, and so hide another catalogue's translation.
    for untranslated in [message for message in messages if message.pluralizable and not any(message.string or ())]:
        messages.delete(untranslated.id)

    compiled = BytesIO()
    write_mo(compiled, messages)
    return gettext.GNUTranslations(BytesIO(compiled.getvalue()))


def _games(language: str) -> list[Domain]:
    names = [file.name for file in (LOCALE / language).iterdir()] if CORE.file(language).is_file() else []
    domains = [Domain(name.removesuffix(".po")) for name in sorted(names) if name.endswith(".po")]
    return sorted((domain for domain in domains if domain != CORE), key=lambda domain: domain != DEFAULT_GAME)
