"""For a game that is prepared at a table of another kind, such as a draft."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from bot.games.presenter import Concern, Illustration, Outlook, Presenter, Shortcut
from engine.core.decks import Deck
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.table import Entry, Table
from engine.core.text import Text
from render.picture import Picture


class PresenterByTable(Presenter[Any]):
    """Hands each view on to the presenter of its class."""

    def __init__(self, presenters: Mapping[type[Table], Presenter[Any]]) -> None:
        self._presenters = presenters

    def moment(self, view: Table) -> Text:
        return self._presenters[type(view)].moment(view)

    def standing(self, view: Table, seat: Seat) -> Text:
        return self._presenters[type(view)].standing(view, seat)

    def hand(self, view: Table, seat: Seat) -> list[Entry]:
        return self._presenters[type(view)].hand(view, seat)

    def holdings(self, view: Table, seat: Seat) -> Text:
        return self._presenters[type(view)].holdings(view, seat)

    def illustration(self, view: Table, seat: Seat, draft: Draft[Table] | None) -> Illustration[Table] | None:
        return self._presenters[type(view)].illustration(view, seat, draft)

    def concerns(self, view: Table, seat: Seat, log: Sequence[Entry]) -> list[Concern]:
        return self._presenters[type(view)].concerns(view, seat, log)

    def aftermath(self, view: Table, seat: Seat, log: Sequence[Entry]) -> list[Text]:
        return self._presenters[type(view)].aftermath(view, seat, log)

    def situation(self, view: Table) -> list[Text]:
        return self._presenters[type(view)].situation(view)

    def shortcuts(self, view: Table, seat: Seat) -> list[Shortcut]:
        return self._presenters[type(view)].shortcuts(view, seat)

    def outlook(self, view: Table, seat: Seat) -> Outlook:
        return self._presenters[type(view)].outlook(view, seat)

    def cautions(self, present: Table, draft: Draft[Table]) -> list[Text]:
        return self._presenters[type(present)].cautions(present, draft)

    def ledger(self, view: Table, seat: Seat) -> list[Text]:
        return self._presenters[type(view)].ledger(view, seat)

    def discard_piles(self, view: Table) -> list[tuple[Text, Deck]]:
        return self._presenters[type(view)].discard_piles(view)

    def pictures(self, view: Table, names: Mapping[Seat, str], language: str) -> list[Picture]:
        return self._presenters[type(view)].pictures(view, names, language)

    def pictured_seats(self, view: Table) -> Collection[Seat]:
        return self._presenters[type(view)].pictured_seats(view)

    def own_pictures(self, view: Table, names: Mapping[Seat, str], language: str, *, seat: Seat) -> list[Picture]:
        return self._presenters[type(view)].own_pictures(view, names, language, seat=seat)

    def exhibit(self, view: Table, names: Mapping[Seat, str], language: str, *, exhibit: str) -> Picture:
        return self._presenters[type(view)].exhibit(view, names, language, exhibit=exhibit)
