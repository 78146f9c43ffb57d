"""All that a game supplies to be looked up, and the entries that are made of it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.lookup.entry import CARD, FAQ, RULE, Category, Entry, Passage
from bot.typing.vocabulary import Vocabulary
from data.catalogues import SOURCE_LANGUAGE, translations
from data.rulebook import Answer, Article, Provenance, Rulebook, cards_named
from engine.core.text import Text, Value, Wording, _

PROVENANCES = {
    Provenance.STATED: _("Stated in the printed rules."),
    Provenance.INFERRED: _("Inferred from the printed rules."),
    Provenance.OURS: _("Our own rule, where the printed ones are silent."),
}


@dataclass(frozen=True)
class Component:
    """What is printed on a card, a sheet or a tile, not yet worded."""

    category: Category
    thing: str
    name: Text
    kind: Text
    lines: Sequence[Text]
    related: Sequence[str] = ()
    cards: Sequence[tuple[str, Sequence[Text]]] = ()
    """Other cards that are quoted beneath, each with its lines."""
    other_names: Sequence[Value] = ()
    provenance: Provenance | None = None


@dataclass(frozen=True, eq=False)
class Library:
    """The rules and cards of one edition. A game hands out the same one each time, as its index is slow to build."""

    rulebook: Rulebook
    vocabulary: Vocabulary
    components: Sequence[Component] = ()
    stands_for: Sequence[tuple[str, str]] = ()
    """Words of the vocabulary that are no component, such as a kind of unit, each with an entry that it means."""
    _entries: dict[str, Mapping[str, Entry]] = field(default_factory=dict, init=False, repr=False)

    def entries(self, language: str = SOURCE_LANGUAGE) -> Mapping[str, Entry]:
        """By id. An entry has the same passages, in the same order, in every language."""
        if language not in self._entries:
            entries = {entry.id: entry for entry in Editor(self, language).entries()}
            self._entries[language] = {
                id_: replace(entry, related=tuple(other for other in entry.related if other in entries))
                for id_, entry in entries.items()
            }

        return self._entries[language]

    def translated(self, message: str, language: str) -> str:
        """A text of the rulebook."""
        return message and translations(self.vocabulary.glossary.domain.rules, language).gettext(message)


class Editor:
    """Words the entries in one language."""

    def __init__(self, library: Library, language: str) -> None:
        self.library = library
        self.say = Wording(library.vocabulary.glossary, language)
        self.answers = [self.answer(answer) for answer in library.rulebook.answers.values()]

        self.notes: dict[str, list[Passage]] = defaultdict(list)
        for ruling in library.rulebook.rulings:
            note = Passage(self.worded(ruling.text), self.say(_("Ruling:")), source=self.origin(ruling.provenance))
            for card in ruling.cards:
                self.notes[CARD.id_of(card)].append(note)

        for answer in self.answers:
            text = f"{answer.title} {answer.passages[0].text}"
            for about in answer.related:
                self.notes[about].append(Passage(text, self.say(_("FAQ:")), source=answer.source, quoted=True))

    def entries(self) -> Iterator[Entry]:
        yield from sorted(map(self.topic, self.library.rulebook.topics.values()), key=lambda entry: entry.title)
        yield from map(self.component, self.library.components)
        yield from self.answers

    def translated(self, message: str) -> str:
        return self.library.translated(message, self.say.language)

    def worded(self, message: str) -> str:
        return self.translated(message).format_map({card: self.say(card) for card in cards_named(message)})

    def origin(self, provenance: Provenance | None) -> str:
        return self.say(PROVENANCES[provenance]) if provenance else ""

    def topic(self, topic: Article) -> Entry:
        passages = [
            Passage(
                self.worded(text),
                label=f"{topic.number}.{paragraph}" if topic.number and paragraph else "",
                keywords=self.translated(topic.terms.get(paragraph, "")),
                source=self.origin(topic.provenances.get(paragraph)),
            )
            for paragraph, text in topic.paragraphs.items()
        ]
        numbering = self.library.rulebook.numbering if any(passage.label for passage in passages) else ""
        return Entry(
            RULE,
            topic.id,
            title=self.translated(topic.title),
            kind=self.say(_("Rule")),
            passages=tuple(passages),
            related=topic.related,
            keywords=self.translated(topic.keywords),
            source=f"{self.origin(topic.provenance)} {self.translated(numbering)}".strip(),
        )

    def answer(self, answer: Answer) -> Entry:
        cards = map(CARD.id_of, cards_named(answer.question + answer.text))
        return Entry(
            FAQ,
            answer.id,
            title=self.worded(answer.question),
            kind=self.say(_("Official FAQ")),
            passages=(Passage(self.worded(answer.text)),),
            related=tuple(dict.fromkeys([*cards, *answer.related])),
            source=self.origin(answer.provenance),
        )

    def component(self, component: Component) -> Entry:
        own_id = component.category.id_of(component.thing)
        facts = [Passage(self.say(line)) for line in component.lines if line.message]
        cards = [
            Passage(" ".join(map(self.say, lines)).strip(), f"{self.say(card)}:", quoted=True)
            for card, lines in component.cards
        ]
        return Entry(
            component.category,
            component.thing,
            title=self.say(component.name),
            kind=self.say(component.kind),
            passages=(*facts, *cards, *self.notes[own_id]),
            related=tuple(other for other in component.related if other != own_id),
            keywords=", ".join(map(self.say, component.other_names)),
            source=self.origin(component.provenance),
        )
