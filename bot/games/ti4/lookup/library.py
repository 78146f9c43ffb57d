"""Every entry, in the language asked for."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from bot.games.ti4.lookup.components import Print, prints
from bot.games.ti4.lookup.entry import Category, Entry, Passage
from data.catalogues import translations
from data.sets import BASE
from data.ti4 import CATALOGUE, Box, CardId, Printing
from data.ti4.rulebook import Answer, Article, cards_named, rulebook
from engine.core.text import Text, Wording, _
from engine.ti4.glossary import DOMAIN, Names

NUMBERING = _("Paragraph numbers are those of the German rules reference 1.2. English editions number differently.")


@cache
def library(box: Box, language: str) -> dict[str, Entry]:
    """By id. An entry has the same passages, in the same order, in every language."""
    entries = {entry.id: entry for entry in Editor(box, language).entries()}
    return {
        id_: replace(entry, related=tuple(other for other in entry.related if other in entries))
        for id_, entry in entries.items()
    }


class Editor:
    """Words the entries. The rules have a catalogue of their own; names and all else come from the bot's."""

    def __init__(self, box: Box, language: str) -> None:
        self.box = box
        self.say = Wording(Names(), language)
        self.translated = translations(DOMAIN.rules, language).gettext

        self.notes: dict[str, list[Passage]] = defaultdict(list)
        for ruling in rulebook().rulings:
            for card in filter(self.is_as_first_printed, ruling.cards):
                self.notes[Category.CARD.id_of(card)].append(Passage(self.worded(ruling.text), self.say(_("Ruling:"))))

        self.answers = [
            self.answer(answer)
            for answer in rulebook().answers
            if all(map(self.is_as_first_printed, cards_named(answer.question + answer.text)))
        ]
        for answer in self.answers:
            note = Passage(f"{answer.title} {answer.passages[0].text}", self.say(_("FAQ:")), quoted=True)
            for about in answer.related:
                self.notes[about].append(note)

    def is_as_first_printed(self, card: CardId) -> bool:
        """The rulings and the FAQ speak of the base game's printings."""
        return self.box.holds(Printing(card, BASE))

    def entries(self) -> Iterator[Entry]:
        yield from sorted(map(self.topic, rulebook().topics), key=lambda entry: entry.title)
        yield from map(self.component, prints(self.box))
        yield from self.answers

    def worded(self, message: str) -> str:
        return self.translated(message).format_map({card: self.name(card) for card in cards_named(message)})

    def name(self, card: CardId) -> str:
        return self.say(Text(CATALOGUE.names[card]))

    def topic(self, topic: Article) -> Entry:
        passages = [
            Passage(
                self.worded(text),
                label=f"{topic.number}.{paragraph}" if topic.number and paragraph else "",
                keywords=self.translated(topic.terms[paragraph]) if paragraph in topic.terms else "",
            )
            for paragraph, text in topic.paragraphs.items()
        ]
        return Entry(
            Category.RULE,
            topic.id,
            title=self.translated(topic.heading),
            kind=self.say(_("Rule")),
            passages=tuple(passages),
            related=topic.related,
            keywords=self.translated(topic.keywords),
            source=self.say(NUMBERING) if any(passage.label for passage in passages) else "",
        )

    def answer(self, answer: Answer) -> Entry:
        cards = map(Category.CARD.id_of, cards_named(answer.question + answer.text))
        return Entry(
            Category.FAQ,
            answer.id,
            title=self.worded(answer.question),
            kind=self.say(_("Official FAQ")),
            passages=(Passage(self.worded(answer.text)),),
            related=tuple(dict.fromkeys([*cards, *answer.related])),
        )

    def component(self, printed: Print) -> Entry:
        own_id = printed.category.id_of(printed.thing)
        facts = [Passage(self.say(line)) for line in printed.lines if line.message]
        cards = [
            Passage(" ".join(map(self.say, lines)).strip(), f"{self.name(card)}:", quoted=True)
            for card, lines in printed.cards
        ]
        return Entry(
            printed.category,
            printed.thing,
            title=self.say(Text(printed.name)),
            kind=self.say(printed.kind),
            passages=(*facts, *cards, *self.notes[own_id]),
            related=tuple(other for other in printed.related if other != own_id),
            keywords=", ".join(map(self.say, printed.other_names)),
        )
