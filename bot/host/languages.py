"""Which language a reader gets."""

from functools import cache
from importlib.resources import files

from bot.store.preferences import Preferences

SOURCE_LANGUAGE = "en"


@cache
def languages() -> list[str]:
    folders = (files("data") / "locale").iterdir()
    return [SOURCE_LANGUAGE, *sorted(folder.name for folder in folders if (folder / "LC_MESSAGES").is_dir())]


def private_language(reader: Preferences, otherwise: str = SOURCE_LANGUAGE) -> str:
    """The one that they have set, or else their Discord's, if Mecatol speaks it."""
    wishes = reader.language, (reader.locale or "").partition("-")[0]
    return next((wish for wish in wishes if wish and wish in languages()), otherwise)
