"""An entry as messages of a size that suits a phone."""

from bot.lookup.entry import Entry, Passage

PAGE_LENGTH = 1400
"""Of the passages alone. Discord's 2,000 characters also hold the heading, the source and who posted it."""


def pages_of(entry: Entry) -> list[list[int]]:
    """The numbers of the passages on each page."""
    pages: list[list[int]] = []
    room = 0
    for number, passage in enumerate(entry.passages):
        length = len(_line(passage, marked=True))
        if length > room:
            pages.append([])
            room = PAGE_LENGTH

        pages[-1].append(number)
        room -= length

    return pages


def page_with(entry: Entry, passage: int | None) -> int:
    return next((page for page, numbers in enumerate(pages_of(entry)) if passage in numbers), 0)


def page_text(entry: Entry, page: int, marked: int | None = None) -> str:
    """The marked passage, which answers the question, is set off as a quotation."""
    pages = pages_of(entry)
    place = f" · {page + 1}/{len(pages)}" if len(pages) > 1 else ""

    lines = [f"### {entry.title}", f"-# {entry.kind}{place}"]
    lines += [_line(entry.passages[number], marked=number == marked) for number in pages[page]]
    if entry.source:
        lines.append(f"-# {entry.source}")

    return "\n".join(lines)


def _line(passage: Passage, *, marked: bool) -> str:
    line = f"**{passage.label}** {passage.text}" if passage.label else passage.text
    if passage.source:
        line += f" *{passage.source}*"

    return f"> {line}" if marked else line
