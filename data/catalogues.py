"""The translations in `locale/`. They are read from their `.po` files, so no compiled copy can go stale."""

import gettext
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

SOURCE_LANGUAGE = "en"
MAIN, RULES = "mecatol", "rules"
LOCALE = files("data") / "locale"


def catalogue_file(domain: str, language: str) -> Traversable:
    return LOCALE / language / "LC_MESSAGES" / f"{domain}.po"


@cache
def languages() -> tuple[str, ...]:
    """English, and every language that has a main catalogue."""
    folders = sorted(folder.name for folder in LOCALE.iterdir())
    return SOURCE_LANGUAGE, *(language for language in folders if catalogue_file(MAIN, language).is_file())


@cache
def translations(domain: str, language: str) -> gettext.NullTranslations:
    """A message that is untranslated or fuzzy stays English. An obsolete one is kept, as stored logs may hold it."""
    source = catalogue_file(domain, language)
    if not source.is_file():
        return gettext.NullTranslations()

    catalogue = read_po(BytesIO(source.read_bytes()))
    for former in catalogue.obsolete.values():
        if former.id not in catalogue:
            catalogue[former.id] = former

    compiled = BytesIO()
    write_mo(compiled, catalogue)
    return gettext.GNUTranslations(BytesIO(compiled.getvalue()))
