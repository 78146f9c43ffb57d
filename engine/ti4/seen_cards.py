"""What players still know after an admin's undo."""

from collections.abc import Iterable, Iterator
from functools import singledispatch

from engine.core.drawing import DRAWN, Sighting
from engine.core.table import Entry, Table
from engine.ti4.preparation.any_table import AnyTable, colours_of
from engine.ti4.preparation.building import Building
from engine.ti4.rules.sights import HELD, LAST_AGENDA, NEXT_AGENDAS, SHOWN_TO_ALL, TURNED_UP
from engine.ti4.state import Game

OUT_OF_A_DECK = (DRAWN.message, NEXT_AGENDAS.message, LAST_AGENDA.message)


def is_a_look(entry: Entry) -> bool:
    """Whether a line shows someone hidden cards. The table always knows that there was such a line."""
    is_private_look = entry.audience is not None and entry.text.message in (*OUT_OF_A_DECK, HELD.message)
    return is_private_look or entry.text.message in (SHOWN_TO_ALL.message, TURNED_UP.message)


@singledispatch
def face_down(_view: Table) -> object:
    """What everyone knows of the hidden cards. It changes whenever one is drawn, played, offered or passed on."""
    return None


@face_down.register
def _tiles_in_hand(view: Building) -> object:
    return view.hands


@face_down.register
def _cards(view: Game) -> object:
    hands = {seat: (sheet.action_cards, sheet.secrets, sheet.notes) for seat, sheet in view.players.items()}
    decks = [deck.cards for deck in view.decks.values()], view.action_deck.discards
    offered = [offer.number for offer in view.offers if offer.gives.notes or offer.gives.action_cards]
    return hands, decks, view.unrevealed_objectives, view.note_suspects, offered


def sightings(game: AnyTable, entries: Iterable[Entry]) -> Iterator[Sighting]:
    """By colour, since that is all that a player keeps when a draft is gone back into."""
    for entry in entries:
        if entry.audience in colours_of(game) and entry.text.message in OUT_OF_A_DECK:
            yield from ((card, colours_of(game)[entry.audience].value) for card in entry.cards)
