"""Twilight Imperium 4 in words and pictures, from the building or drafting of its galaxy on."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from bot.games.luck import luck_of
from bot.games.presenter import Illustration, Presenter, Shortcut
from bot.games.presenter_by_table import PresenterByTable
from bot.games.ti4.game_presenter import GamePresenter
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _
from engine.ti4.preparation.building import Building
from engine.ti4.preparation.milty import Milty
from engine.ti4.preparation.table import Preparation
from engine.ti4.state import Game
from render.picture import Picture
from render.ti4.milty import draw_milty
from render.ti4.preview import draw_building

P = TypeVar("P", bound=Preparation)

TURN_HEADING = "{player}'s turn"


def table_of(view: Preparation) -> str:
    return view.model_dump_json(exclude={"stack", "asked", "orders"})


class PreparationPresenter(Presenter[P]):
    def moment(self, view: P) -> Text:
        return view.title

    def standing(self, view: P, seat: Seat) -> Text:
        return view.standing(seat)

    def hand(self, view: P, seat: Seat) -> list[Entry]:
        return [Entry(_("> {line}", line=line), seat) for line in view.hand(seat)]


class BuildingPresenter(PreparationPresenter[Building]):
    def illustration(self, view: Building, seat: Seat, draft: Draft[Building] | None) -> Illustration[Building]:
        return Illustration(table_of(draft.view if draft else view), draw_building)

    def pictures(self, view: Building, names: Mapping[Seat, str], language: str) -> list[Picture]:
        return [draw_building(view, names, language)]


class MiltyPresenter(PreparationPresenter[Milty]):
    def illustration(self, view: Milty, seat: Seat, draft: Draft[Milty] | None) -> Illustration[Milty]:
        return Illustration(table_of(draft.view if draft else view), draw_milty)

    def shortcuts(self, view: Milty, seat: Seat) -> list[Shortcut]:
        return [Shortcut(_("Rank my picks"), [])] if view.options_for(seat) and not view.question_for(seat) else []

    def pictures(self, view: Milty, names: Mapping[Seat, str], language: str) -> list[Picture]:
        return [draw_milty(view, names, language)]


class TI4Presenter(PresenterByTable):
    picture_titles: ClassVar[Mapping[str, Text]] = {
        "galaxy.png": _("Galaxy"),
        "draft.png": _("Galaxy"),
        "sheets.png": _("Sheets"),
    }

    def __init__(self) -> None:
        super().__init__({Game: GamePresenter(), Building: BuildingPresenter(), Milty: MiltyPresenter()})

    def whose_turn(self, heading: Entry) -> Seat | None:
        return super().whose_turn(heading) if heading.text.message == TURN_HEADING else None

    def luck(self, log: Sequence[Entry], seat: Seat) -> list[Text]:
        return [luck_of(log, seat)]
