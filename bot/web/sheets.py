"""The pages beside the map: the hand, a player, the game's own sheets, its end, and entries of the rules."""

import asyncio
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence

from bot.games.tabletop import Card, Section
from bot.language.markup import worded
from bot.lookup.entry import Passage
from bot.lookup.subject import Found
from bot.web import schema
from bot.web.markup import Markup, css_of, html_of
from bot.web.sight import NO_SEAT, Sight
from engine.core.question import Refusal, Seat
from engine.core.table import Entry
from engine.core.text import _
from render.picture import Picture

GONE = _("That is no longer on offer, so nothing has changed.")


async def sheet_named(sight: Sight, name: str) -> schema.Sheet:
    view, tabletop = sight.view, sight.tabletop
    match name:
        case "hand":
            return _hand(sight)
        case "discards":
            return await _sheet(sight, sight.markup.text(_("Discard piles")), _discards(sight))
        case "review" if view.result:
            return await _sheet(sight, sight.markup.text(view.result.verdict), tabletop.review(view))

    for sheet in tabletop.sheets(view, sight.seat):
        if sheet.id == name:
            return await _sheet(sight, sight.markup.text(sheet.title), sheet.sections())

    raise Refusal(GONE)


async def player_sheet(sight: Sight, seat: Seat) -> schema.Sheet:
    if seat not in sight.record.seated:
        raise Refusal(_("Nobody sits there."))

    standing = Section(lines=[sight.module.presenter.standing(sight.view, seat)])
    return await _sheet(sight, sight.markup.text(seat), sight.tabletop.player_sheet(sight.view, seat) or [standing])


async def entry_sheet(found: Found, language: str) -> schema.Sheet:
    """The best hit in full, with links to the others and to what is related."""
    entries = await asyncio.to_thread(found.subject.library.entries, language)
    hit, entry = found.hits[0], entries[found.hits[0].id]

    marked = [f"> {_passage(entry.passages[hit.passage])}"] if hit.passage else []
    paragraphs = [f"-# {entry.kind}", *marked, *map(_passage, entry.passages), entry.source and f"-# {entry.source}"]
    others = {other.query: other.id for other in found.hits[1:]} | {other: other for other in entry.related}
    links = {entries[other].title: query for query, other in others.items()}
    return schema.Sheet(
        title=entry.title,
        sections=[schema.Section(words=html_of("\n\n".join(paragraphs)))],
        links=[schema.Link(label=label, query=query) for label, query in links.items()],
    )


def inlined(picture: Picture) -> schema.Picture:
    return schema.Picture(source=f"data:image/png;base64,{b64encode(picture.png).decode()}", alt=picture.alt)


def _passage(passage: Passage) -> str:
    parts = passage.label and f"**{passage.label}**", passage.text, passage.source and f"*{passage.source}*"
    return " ".join(filter(None, parts))


def _hand(sight: Sight) -> schema.Sheet:
    if sight.seat is None:
        raise Refusal(NO_SEAT)

    markup, sections = sight.markup, [schema.Section()]
    for entry in sight.module.presenter.hand(sight.view, sight.seat) or [Entry(_("You hold no cards."))]:
        if entry.heading:
            sections.append(schema.Section(heading=markup.text(entry.text)))
        else:
            sections[-1].words = schema.Html(sections[-1].words + markup.message(worded(entry, markup.say)))

    return schema.Sheet(title=markup.text(_("Hand")), sections=[each for each in sections if each.words])


def _discards(sight: Sight) -> list[Section]:
    say, sections = sight.markup.say, []
    for name, deck in sight.module.presenter.discard_piles(sight.view):
        copies = Counter(deck.discards)
        cards = [
            Card(
                _("{card} ×{copies}", card=card, copies=copies[card]) if copies[card] > 1 else card,
                (say.glossary and say.glossary.effect(card)) or "",
            )
            for card in sorted(copies, key=say)
        ]
        heading = _("**{pile}**, {left} still in the deck", pile=name, left=len(deck.cards))
        sections.append(Section(heading, cards, [] if cards else [_("None has been discarded.")]))

    return sections


async def _sheet(sight: Sight, title: str, sections: Sequence[Section]) -> schema.Sheet:
    shown = []
    for section in (each for each in sections if each.cards or each.lines or each.drawing):
        shown.append(_section(sight.markup, section))
        shown[-1].pictures = [inlined(await sight.draw(section.drawing))] if section.drawing else []

    return schema.Sheet(title=title, sections=shown)


def browsed(markup: Markup, path: str, sections: Sequence[Section]) -> schema.Sheet:
    """The answer of a verb, whose cards may have buttons that use it again."""
    return schema.Sheet(
        sections=[_section(markup, section, path) for section in sections if section.cards or section.lines]
    )


def _section(markup: Markup, section: Section, path: str = "") -> schema.Section:
    return schema.Section(
        heading=markup.text(section.heading) if section.heading else "",
        cards=[_card(markup, card, path) for card in section.cards],
        words=markup.message("\n\n".join(map(markup.say, section.lines))),
    )


def _card(markup: Markup, card: Card, path: str) -> schema.Card:
    return schema.Card(
        title=markup.text(card.title),
        text=markup.html(card.text),
        note=markup.text(card.note),
        colour=css_of(card.colour) if card.colour else None,
        is_spent=card.is_spent,
        marks={seat: markup.text(mark) for seat, mark in card.marks.items()},
        deeds=[schema.Deed(label=markup.text(label), path=path, values=dict(values)) for label, values in card.deeds],
    )
