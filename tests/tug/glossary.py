"""What the things of the game are called. Panels, typing and the look-up all read it."""

from pathlib import Path

from data.catalogues import Domain
from engine.core.text import Text, _

NAMES = {
    "north": _("North"),
    "east": _("East"),
    "south": _("South"),
    "west": _("West"),
    "pull": _("Pull"),
    "lean": _("Lean back"),
    "rest": _("Rest"),
    "heave": _("Heave-Ho"),
    "trip": _("Trip Up"),
}
EFFECTS = {
    "heave": _("When you pull: gain 2 paces more."),
    "trip": _("When an opponent pulls: they gain 3 paces less."),
}
RULE_TITLES = {"turns": _("Turns"), "cards": _("Cards")}


class Names:
    domain = Domain("tug", Path(__file__).parent)

    def name(self, thing: str) -> Text | None:
        return NAMES.get(thing)

    def counted(self, thing: str, count: int) -> Text:
        return _("{count} × {thing}", count=count, thing=thing)

    def effect(self, thing: str) -> Text | None:
        return EFFECTS.get(thing)

    def topic(self, rule: str) -> Text:
        return RULE_TITLES[rule]
