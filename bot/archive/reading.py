"""Files from elsewhere. Each is read within a limit, and refused with the reason."""

import gzip
import zlib
from codecs import BOM_UTF8
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from bot.store.upgrades import current_format
from engine.core.question import Refusal
from engine.core.table import Entry
from engine.core.text import Text, Value, Verbatim, _

Document = TypeVar("Document", bound=BaseModel)

MEGABYTE = 1_000_000
LARGEST_FILE = 20 * MEGABYTE
"""Unpacked."""
MOST_VALUES = 1_000_000
"""Each takes far more memory than the two bytes that it needs in the file."""
LONGEST_LINE = 20_000
GZIP = b"\x1f\x8b"

KINDS = {
    "game": _("a whole game from `mecatol export`"),
    "chronicle": _("a game's public record from `/game export`"),
    "fault": _("a fault report"),
}


class Heading(BaseModel):
    mecatol: str
    format: int


class Damaged(Refusal):
    def __init__(self, cause: Text) -> None:
        super().__init__(_("The file is damaged: {cause}.", cause=cause))


def read(path: Path, *models: type[Document]) -> Document:
    """The file as the one of these that it says it is."""
    content = _content(path)
    try:
        heading = Heading.model_validate_json(content)
    except ValidationError:
        if content.lstrip(b"{ \r\n\t").startswith(b'"mecatol"'):
            raise Damaged(_("it is cut short, or has been edited")) from None
        raise Refusal(_("{path} is not an export or a report of Mecatol.", path=Verbatim(str(path)))) from None

    if heading.format > current_format():
        raise Refusal(_("The file was written by a newer release of Mecatol. Upgrade this one first."))

    wanted = {model.model_fields["mecatol"].default: model for model in models}
    if heading.mecatol not in wanted or heading.format < 1:
        found = KINDS.get(heading.mecatol, _("of an unknown kind"))
        raise Refusal(_("The file is {found}. This needs {wanted}.", found=found, wanted=KINDS[next(iter(wanted))]))

    try:
        return wanted[heading.mecatol].model_validate_json(content)
    except ValidationError:
        raise Damaged(_("a part of it is missing or has the wrong form")) from None


def packed(document: BaseModel) -> bytes:
    return gzip.compress(document.model_dump_json().encode(), compresslevel=6, mtime=0)


def harmless(entry: Entry) -> Entry:
    """Raises an error for a line that could not be worded, or whose gaps would swell it to fill the memory."""
    if _length(entry.text) > LONGEST_LINE:
        raise ValueError("an overlong line")

    return entry


def _length(value: Value) -> int:
    match value:
        case Text():
            fills = {gap: _length(fill) for gap, fill in value.values.items()}
            parts = [part for message in (value.message, value.plural or "") for part in Formatter().parse(message)]
            if any(form or conversion for _words, _gap, form, conversion in parts):
                raise ValueError("a formatted gap")
            return sum(len(words) + (0 if gap is None else fills[gap]) for words, gap, _form, _conversion in parts)
        case Verbatim():
            return len(value.words)
        case int() | float() | str() | Mapping():
            return len(str(value))
        case _:
            return sum(1 + _length(item) for item in value)


def _content(path: Path) -> bytes:
    """A browser may have unpacked the file, and an editor may have marked it as UTF-8."""
    with path.open("rb") as file:
        content = file.read(LARGEST_FILE + 1)

    if content.startswith(GZIP) and len(content) <= LARGEST_FILE:
        try:
            with gzip.GzipFile(fileobj=BytesIO(content)) as unpacking:
                content = unpacking.read(LARGEST_FILE + 1)
        except (EOFError, gzip.BadGzipFile, zlib.error):
            raise Damaged(_("it is cut short, or its checksum is wrong")) from None

    if len(content) > LARGEST_FILE:
        raise Refusal(_("The file is too large: the limit is {most} MB, unpacked.", most=LARGEST_FILE // MEGABYTE))

    if sum(map(content.count, b",[{")) > MOST_VALUES:
        raise Refusal(_("The file is too large: it holds many times as many values as any game."))

    return content.removeprefix(BOM_UTF8)
