"""Keeping a language's catalogues in step with the English wording."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import TypeAlias

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from bot.discord.client import parts
from bot.discord.translator import wording_of
from bot.language.readers import language_name
from data import wording
from data.catalogues import CORE, Domain, languages
from data.rulebook import Part
from engine.games import game_ids

PACKAGES = ("bot", "engine", "render")
MARKERS = {"_": None, "_n": (1, 2)}
MARKED = re.compile(rb"\b_n?\(")
WIDTH = 120
GAP = re.compile(r"\{\w+\}")
LETTER = re.compile(r"[^\W\d_]")

Found: TypeAlias = tuple[Domain, str | tuple[str, ...], str | None]
"""A message, with its domain before it and its source behind it."""


def english() -> dict[Domain, Catalog]:
    """Every message by its domain, with the files that it stands in. A game's are those in the folders of its name."""
    templates: dict[Domain, Catalog] = defaultdict(Catalog)
    for domain, message, source in (*_in_commands(), *_in_code(), *_in_components(), *_in_rules()):
        templates[domain].add(message, locations=[(source, 0)] if source else [])

    return dict(templates)


def stored(domain: Domain, language: str) -> Catalog:
    source = domain.file(language)
    if source.is_file():
        return read_po(BytesIO(source.read_bytes()))

    comment = f"# The domain `{domain.name}`."
    return Catalog(locale=language, project="Mecatol", header_comment=comment, fuzzy=False)


def update(templates: Mapping[Domain, Catalog], language: str) -> dict[Domain, Catalog]:
    """Add the new messages to the files, and mark those that are gone as obsolete. Stored logs hold them."""
    catalogues = {domain: stored(domain, language) for domain in templates}
    for domain, catalogue in catalogues.items():
        templates[domain].creation_date = catalogue.creation_date
        catalogue.update(templates[domain], no_fuzzy_matching=True)

    for rules in catalogues.keys() & {domain.rules for domain in catalogues}:
        catalogues[rules].obsolete.clear()

    _hand_over(catalogues)
    for domain, catalogue in catalogues.items():
        _write(catalogue, Path(str(domain.file(language))))

    return catalogues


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


def _hand_over(catalogues: Mapping[Domain, Catalog]) -> None:
    """A sentence that has moved to another domain takes its translation along, and a game starts with the core's."""
    core = catalogues.get(CORE, Catalog())
    former = [message for catalogue in catalogues.values() for message in catalogue.obsolete.values()]
    known = {message.id: message.string for message in (*former, *core) if not _fault(message)}

    for catalogue in catalogues.values():
        catalogue.obsolete = {key: message for key, message in catalogue.obsolete.items() if message.id not in core}
        for message in catalogue:
            if not any(forms_of(message.string)):
                message.string = known.get(message.id, message.string)


def _write(catalogue: Catalog, path: Path) -> None:
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}
        if isinstance(message.id, str) and not message.string and not LETTER.search(GAP.sub("", message.id)):
            message.string = message.id

    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=WIDTH, include_lineno=False)


def _in_commands() -> Iterator[Found]:
    own_names = set(map(language_name, languages()))
    commands = [part for part in parts() if not isinstance(part, type)]
    for command in commands:
        yield from ((CORE, words, f"/{command.name}") for words in wording_of([command]) if words not in own_names)


def _in_code() -> Iterator[Found]:
    for package in PACKAGES:
        for domain, source, content in _sources(package, "**/*.py"):
            found = extract("python", BytesIO(content), keywords=MARKERS) if MARKED.search(content) else ()
            yield from ((domain, message, source) for _line, message, *_rest in found)


def _in_components() -> Iterator[Found]:
    for domain, source, content in _sources("data", "**/*.json"):
        yield from ((domain, message, source) for _line, _name, message, _notes in wording.extract(BytesIO(content)))


def _in_rules() -> Iterator[Found]:
    for domain, _source, content in _sources("data", "*/rules/*.toml"):
        yield from ((domain.rules, message, None) for message in Part.parsed(content.decode()).messages())


def _sources(package: str, pattern: str) -> Iterator[tuple[Domain, str, bytes]]:
    root, games = Path(str(files(package))), game_ids()
    for path in sorted(root.glob(pattern)):
        source = path.relative_to(root.parent)
        domain = next((Domain(folder) for folder in source.parent.parts if folder in games), CORE)
        yield domain, source.as_posix(), path.read_bytes()
