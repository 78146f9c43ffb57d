"""The panel on which a lobby chooses its sets, a preset and its options. It is built from any game's `Offering`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from math import ceil
from typing import Any, TypeVar

from bot.panels.screen import MENU_LIMIT
from engine.core.edition import Edition, OptionId
from engine.core.offering import Offering
from engine.core.question import Refusal
from engine.core.text import Text, _
from engine.core.variants import GameOption, Switch

T = TypeVar("T")

OPTIONS_PER_PAGE = 12
"""With a line on each, so many can still be read on a phone."""


class Control(StrEnum):
    PRESET = auto()
    SETS = auto()
    SWITCHES = auto()
    OPEN = auto()
    """Leads to the values of an option that is no switch."""
    VALUE = auto()


@dataclass(frozen=True)
class Place:
    """Which part of the panel is shown."""

    page: int = 0
    option: int | None = None
    """The place among the offered options of the one whose values are shown. The pages are then of those."""


@dataclass(frozen=True)
class Row:
    id: str
    label: Text
    description: Text | None = None
    ticked: bool = False


@dataclass(frozen=True)
class Selection:
    control: Control
    placeholder: Text
    rows: Sequence[Row]

    @property
    def takes_several(self) -> bool:
        return self.control in (Control.SETS, Control.SWITCHES)


@dataclass(frozen=True)
class Page:
    title: Text
    lines: Sequence[Text]
    selections: Sequence[Selection]
    links: Sequence[tuple[Text, Place]] = field(default_factory=list)


@dataclass(frozen=True)
class OptionsPanel:
    offering: Offering
    edition: Edition
    place: Place = field(default_factory=Place)

    def page(self) -> Page:
        return self._overview() if self.place.option is None else self._values()

    def after(self, control: Control, picked: Sequence[str]) -> "OptionsPanel":
        """Raises a `Refusal` that says what does not go together."""
        offering, edition = self.offering, self.edition
        offered = [row.id for each in self.page().selections if each.control is control for row in each.rows]
        if not (set(picked) <= set(offered) and (picked or control in (Control.SETS, Control.SWITCHES))):
            raise Refusal(_("That is no longer on offer, so nothing has changed."))

        match control:
            case Control.PRESET:
                preset = next(preset for preset in offering.offered_presets if preset.id == picked[0])
                return replace(self, edition=offering.preset(preset))
            case Control.SETS:
                return replace(self, edition=offering.edition(picked, edition.options))
            case Control.SWITCHES:
                switched = {option.id: option.id in picked for option in self._switches}
                return replace(self, edition=offering.changed(edition, switched))
            case Control.OPEN:
                return replace(
                    self, place=Place(option=[each.id for each in offering.offered_options].index(OptionId(picked[0])))
                )
            case Control.VALUE:
                chosen = {self._opened.id: self._opened.values[int(picked[0])]}
                return OptionsPanel(offering, offering.changed(edition, chosen), self._way_back)

    @property
    def _on_page(self) -> Sequence[GameOption[Any]]:
        return _page_of(self.offering.offered_options, self.place.page, OPTIONS_PER_PAGE)

    @property
    def _switches(self) -> list[GameOption[Any]]:
        return [option for option in self._on_page if isinstance(option, Switch)]

    @property
    def _opened(self) -> GameOption[Any]:
        found = _page_of(self.offering.offered_options, self.place.option or 0, 1)
        if not found:
            raise Refusal(_("That is no longer on offer, so nothing has changed."))

        return found[0]

    @property
    def _way_back(self) -> Place:
        return Place((self.place.option or 0) // OPTIONS_PER_PAGE)

    def _overview(self) -> Page:
        offering, edition = self.offering, self.edition
        presets = [Row(each.id, each.label, each.description) for each in offering.offered_presets]
        sets = [Row(each.id, each.label, each.description, each.is_in(edition)) for each in offering.expansions]
        switches = [Row(each.id, each.label, each.description, each.of(edition)) for each in self._switches]
        others = [Row(each.id, each.label, each.description) for each in self._on_page if each not in self._switches]
        selections = [
            Selection(Control.PRESET, _("Take a preset"), presets),
            Selection(Control.SETS, _("Expansions"), sets),
            Selection(Control.SWITCHES, _("Switch options on or off"), switches),
            Selection(Control.OPEN, _("Change another option"), others),
        ]

        lines = [_("**Sets**: {sets}", sets=[each.label for each in offering.sets if each.is_in(edition)])]
        lines += map(self._stated, self._on_page)
        links = self._turning(len(offering.offered_options), OPTIONS_PER_PAGE)
        return Page(_("Sets and options"), lines, [each for each in selections if each.rows], links)

    def _values(self) -> Page:
        option = self._opened
        rows = [
            Row(
                str(index),
                option.name_of(option.values[index]),
                ticked=option.at(option.values[index]).is_in(self.edition),
            )
            for index in _page_of(range(len(option.values)), self.place.page, MENU_LIMIT)
        ]
        links = [*self._turning(len(option.values), MENU_LIMIT), (_("Back"), self._way_back)]
        return Page(option.label, [self._stated(option)], [Selection(Control.VALUE, option.label, rows)], links)

    def _stated(self, option: GameOption[Any]) -> Text:
        value = option.name_of(option.of(self.edition))
        return _(
            "**{option}**: {value}\n-# {description}", option=option.label, value=value, description=option.description
        )

    def _turning(self, count: int, per_page: int) -> list[tuple[Text, Place]]:
        pages = {self.place.page - 1: _("Previous page"), self.place.page + 1: _("Next page")}
        last = ceil(count / per_page) - 1
        return [(label, replace(self.place, page=page)) for page, label in pages.items() if 0 <= page <= last]


def _page_of(things: Sequence[T], page: int, per_page: int) -> Sequence[T]:
    return things[page * per_page : (page + 1) * per_page]
