"""How the game is shown. The channel gets the public map, and each player their own with their sheet."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType

from bot.games.presenter import Illustration, Outlook, Presenter
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _, _n
from engine.okima.descriptions import in_a_line
from engine.okima.lists.composing import list_in_hand
from engine.okima.reports import forecast_of, private_sheet, stock_in_words
from engine.okima.rules.income import income, signed, state_size
from engine.okima.rules.scoring import points
from engine.okima.rules.space_battles import SpaceBattle
from engine.okima.state.table import Okima
from render.okima.battles import battle_picture, replay_picture
from render.okima.galaxy import galaxy_picture, listed_moves
from render.okima.sheets import own_sheet, table_sheet
from render.picture import Picture

MOST_REPLAYS = 6
"""With the map and the sheet, they have to fit into one message."""


def battle_of(view: Okima, seat: Seat | None) -> SpaceBattle | None:
    """The one that the seat is playing by hand."""
    fought = view.find(SpaceBattle)
    return fought if fought and seat in fought.battle.known_to() else None


def map_facts(view: Okima, seat: Seat | None) -> object:
    """All that a map is drawn from."""
    held = list_in_hand(view, seat) if seat else None
    board = view.model_dump_json(exclude={"stack", "asked", "plans", "sealed", "orders"})
    return board, held and held.entries, listed_moves(view, seat)


class OkimaPresenter(Presenter[Okima]):
    picture_titles = MappingProxyType({"map.png": _("Map"), "states.png": _("States")})

    def moment(self, view: Okima) -> Text:
        return _("Round {round}", round=view.round)

    def standing(self, view: Okima, seat: Seat) -> Text:
        if view.empires[seat].is_out:
            return _("out of the game")

        return _n("{count} point", "{count} points", points(view, seat))

    def holdings(self, view: Okima, seat: Seat) -> Text:
        return in_a_line([self.standing(view, seat), *stock_in_words(view, seat)])

    def hand(self, view: Okima, seat: Seat) -> list[Entry]:
        entries = []
        for chapter in private_sheet(view, seat):
            entries += [Entry(chapter.heading, seat, heading=True), *(Entry(line, seat) for line in chapter.lines)]

        if (held := list_in_hand(view, seat)) and held.entries:
            entries += [Entry(_("Your list"), seat, heading=True), *(Entry(each.words, seat) for each in held.entries)]

        return entries

    def illustration(self, view: Okima, seat: Seat, draft: Draft[Okima] | None) -> Illustration[Okima]:
        shown = draft.view if draft else view
        if fought := battle_of(shown, seat):
            return Illustration(fought.battle.picture(), battle_picture)

        return Illustration(map_facts(shown, seat), partial(galaxy_picture, seat=seat))

    def outlook(self, view: Okima, seat: Seat) -> Outlook:
        held, forecast = list_in_hand(view, seat), forecast_of(view, seat)
        if not (held and held.entries and forecast):
            return Outlook()

        left = _("Left after this list: {amounts}", amounts=in_a_line(stock_in_words(forecast.game, seat)))
        return Outlook([left, _("Income: {amounts}", amounts=signed(income(forecast.game, seat)))])

    def cautions(self, present: Okima, draft: Draft[Okima]) -> list[Text]:
        seat, forecast = draft.seat, forecast_of(draft.view, draft.seat)
        if forecast is None:
            return []

        foreseen = forecast.game
        cautions = [
            _("⚠ This would be skipped: {entry}. {why}", entry=entry.words, why=refusal.reason)
            for entry, refusal in forecast.failures
        ]
        if len(foreseen.colonies_of(seat)) > state_size(foreseen, seat):
            cautions.append(_("⚠ With more colonies than your state's size, you skip every second income."))

        short = [
            str(good)
            for good, amount in income(foreseen, seat).items()
            if foreseen.empires[seat].holds(good) + amount < 0
        ]
        return (
            [*cautions, _("⚠ Your next income would bankrupt you in {resources}.", resources=short)]
            if short
            else cautions
        )

    def whose_turn(self, heading: Entry) -> None:
        """Nobody has turns of their own."""

    def pictures(self, view: Okima, names: Mapping[Seat, str], language: str) -> list[Picture]:
        return [galaxy_picture(view, names, language), table_sheet(view, names, language)]

    def pictured_seats(self, view: Okima) -> list[Seat]:
        return list(view.empires) if view.result else [waiting.seat for waiting in view.awaited]

    def own_pictures(self, view: Okima, names: Mapping[Seat, str], language: str, *, seat: Seat) -> list[Picture]:
        """Replays go out with the politics that follow their battles."""
        empire = view.empires[seat]
        replays = empire.replays[:MOST_REPLAYS] if empire.actions or view.result else []
        return [
            galaxy_picture(view, names, language, seat),
            own_sheet(view, names, language, seat),
            *(replay_picture(replay, language) for replay in replays),
        ]
