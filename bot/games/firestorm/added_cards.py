"""Reading an operator's file of cards."""

from collections.abc import Mapping

from bot.games.added_cards import AddedCard, CardReader
from bot.games.firestorm.collection import CARDS
from data.catalogues import languages
from data.firestorm.designs import Design
from data.firestorm.reading import Unreadable, read_cards, starter_set
from engine.core.question import Refusal
from engine.core.text import Verbatim, Wording, _
from engine.firestorm.catalogue import Catalogue
from engine.firestorm.decks import plainly
from engine.firestorm.game import RULES
from engine.firestorm.glossary import Names, full_text


def read(text: str, present: Mapping[str, str]) -> list[AddedCard]:
    try:
        designs = read_cards(text)
    except Unreadable as unreadable:
        raise Refusal(_("{thing}", thing=Verbatim(str(unreadable)))) from None

    new = Catalogue(designs)
    kept = [Design.model_validate_json(body) for card, body in present.items() if card not in new]
    _require_own_names([*starter_set(), *kept, *designs])

    def texts(design: Design) -> dict[str, str]:
        line = _("{label}: {meaning}", label=design.id, meaning=full_text(design))
        return {language: Wording(Names(new), language)(line) for language in languages()}

    return [AddedCard(design.id, design.model_dump_json(exclude_defaults=True), texts(design)) for design in designs]


def _require_own_names(designs: list[Design]) -> None:
    """A deck list may name a card in any language."""
    bearers: dict[str, Design] = {}
    for design in designs:
        for name in (design.name, *design.names.values()):
            if bearers.setdefault(plainly(name), design) is not design:
                raise Refusal(_("Another card is called “{name}” already.", name=Verbatim(name)))


CARD_READER = CardReader(RULES.id, CARDS, read)
