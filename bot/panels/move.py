"""Putting a fleet together."""

from collections.abc import Sequence
from typing import Any

from bot.panels.allocate import AllocateForm
from bot.panels.screen import Button, Item, Row
from engine.core.question import Answer, Option
from engine.core.text import _


class MoveForm(AllocateForm):
    """Cargo is on offer once there is a ship to carry it. One click takes all from a place, or fills the holds."""

    def rows(self) -> list[Row]:
        places: dict[str, list[Option[Any]]] = {}
        for option in self.question.options:
            places.setdefault(option.parts[1], []).append(option)

        bundles = []
        for place, options in places.items():
            fleet = self._filled(options)
            if sum(fleet.values()) > sum(self.picks.values()) + 1:
                label = self.say(_("All that can come from {place}", place=place))
                added = {chosen: count for chosen, count in fleet.items() if count != self.picks.get(chosen)}
                bundles.append(Item(label, self.sketch.picked(fleet), self._kinds(added)))

        cargo = [option for option in self.question.options if self.question.excess({option.id: 1})]
        if self.picks and (loaded := self._filled(cargo)) != self.picks:
            self.extras.append(Button(self.say(_("Fill the holds")), self.sketch.picked(loaded)))

        return self.stepper(bundles)

    def _filled(self, options: Sequence[Option[Any]]) -> Answer:
        return self.filled(self.picks, {option.id: option.most for option in options})

    def _kinds(self, fleet: Answer) -> str:
        kinds: dict[str, int] = {}
        for chosen, count in fleet.items():
            kind = self.question.by_id[chosen].parts[0]
            kinds[kind] = kinds.get(kind, 0) + count

        return self.say(kinds)
