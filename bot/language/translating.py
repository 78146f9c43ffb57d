"""Keeping a language's catalogues in step with the English wording."""

import re
from collections.abc import Iterable, Iterator
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from bot.discord.client import parts
from bot.discord.translator import wording_of
from bot.language.readers import language_name
from data import wording
from data.catalogues import MAIN, RULES, catalogue_file, languages
from data.ti4 import rulebook

PACKAGES = ("bot", "engine", "render")
MARKERS = {"_": None, "_n": (1, 2)}
WIDTH = 120
GAP = re.compile(r"\{\w+\}")
LETTER = re.compile(r"[^\W\d_]")


def english(domain: str) -> Catalog:
    """Every message of a domain, with the files that it stands in."""
    template = Catalog()
    for source, message in {MAIN: _main_messages, RULES: _rule_messages}[domain]():
        template.add(message, locations=[(source, 0)])

    return template


def stored(domain: str, language: str) -> Catalog:
    source = catalogue_file(domain, language)
    if source.is_file():
        return read_po(BytesIO(source.read_bytes()))

    return Catalog(locale=language, project="Mecatol", header_comment=f"# The domain `{domain}`.", fuzzy=False)


def update(domain: str, language: str) -> Catalog:
    """Add the new messages to a catalogue's file, and mark those that are gone as obsolete. Stored logs hold them."""
    catalogue, template = stored(domain, language), english(domain)
    template.creation_date = catalogue.creation_date
    catalogue.update(template, no_fuzzy_matching=True)
    if domain == RULES:
        catalogue.obsolete.clear()

    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}
        if isinstance(message.id, str) and not message.string and not LETTER.search(GAP.sub("", message.id)):
            message.string = message.id

    path = Path(str(catalogue_file(domain, language)))
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=WIDTH, include_lineno=False, no_location=domain == RULES)

    return catalogue


def faults(catalogue: Catalog) -> Iterator[str]:
    """What a translator has yet to do."""
    for message in catalogue:
        if message.id and (fault := _fault(message)):
            yield f"{fault}: {message.id!r}"


def forms_of(words: str | Iterable[str] | None) -> list[str]:
    """A message with a plural has several."""
    return [words] if isinstance(words, str) else list(words or [""])


def _fault(message: Message) -> str | None:
    forms = forms_of(message.string)
    if not all(forms):
        return "missing"

    if message.fuzzy:
        return "fuzzy"

    # A singular may leave gaps out, as in "every hour".
    *singulars, last = map(_gaps, forms)
    wanted = _gaps(forms_of(message.id)[-1])
    return None if last == wanted and all(gaps <= wanted for gaps in singulars) else "other gaps"


def _gaps(words: str) -> set[str]:
    try:
        return {name for _words, name, _format, _conversion in Formatter().parse(words) if name is not None}
    except ValueError:
        return {"an unpaired brace"}


def _main_messages() -> Iterator[tuple[str, str | tuple[str, ...]]]:
    for package in PACKAGES:
        yield from _extracted(package, "**.py", "python")

    yield from _extracted("data", "**.json", f"{wording.__name__}:extract")

    own_names = set(map(language_name, languages()))
    commands = [part for part in parts() if not isinstance(part, type)]
    for command in commands:
        yield from ((f"/{command.name}", words) for words in wording_of([command]) if words not in own_names)


def _rule_messages() -> Iterator[tuple[str, str | tuple[str, ...]]]:
    return _extracted("data", "ti4/rules/*.toml", f"{rulebook.__name__}:extract")


def _extracted(package: str, pattern: str, method: str) -> Iterator[tuple[str, str | tuple[str, ...]]]:
    for source, _line, message, *_rest in extract_from_dir(str(files(package)), [(pattern, method)], keywords=MARKERS):
        yield f"{package}/{source}", message
