"""How the game lies on the web table."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.games.okima.presenter import battle_of, map_facts
from bot.games.tabletop import Amount, Badge, Card, Icon, LiveMap, Section, Sheet, Tabletop, Target
from data.okima.catalogue import FIELDS, TECHNOLOGIES
from data.okima.components import Technology
from data.okima.vocabulary import Resource
from engine.core.question import Option, Seat
from engine.core.text import Text, _
from engine.core.topics import BaseTopic
from engine.okima.combat.grid import name_of
from engine.okima.descriptions import card_lines, in_a_line
from engine.okima.reports import Chapter, forecast_of, galactic_affairs, public_sheet
from engine.okima.rules.scoring import points
from engine.okima.state.table import Okima
from engine.okima.topics import Topic
from render.okima.battles import mapped_battle, replay_of
from render.okima.colours import RESOURCE_COLOURS, SEAT_COLOURS
from render.okima.galaxy import mapped_galaxy

SHORT_NAMES = {
    Resource.MONEY: _("money"),
    Resource.FOOD: _("food"),
    Resource.RESEARCH: _("research"),
    Resource.CULTURE: _("culture"),
    Resource.GROUND: _("GC"),
    Resource.SPACE: _("SC"),
}
HINTS: dict[BaseTopic, Text] = {
    Topic.LIST: _("Add actions one by one, then submit. All lists are carried out together, two actions at a time."),
    Topic.MANOEUVRE: _("Tap a square, or leave the rest of the battle to the plans."),
}
ON_THE_MAP = (Topic.WHERE, Topic.ORIGIN, Topic.VIA, Topic.UNIT, Topic.MANOEUVRE, Topic.ATTACK)


def _sections(chapters: Sequence[Chapter]) -> list[Section]:
    return [Section(chapter.heading, lines=chapter.lines) for chapter in chapters]


def _technologies(view: Okima) -> list[Section]:
    def card(technology: Technology) -> Card:
        id_ = technology.id
        price = _("{price}", price={str(Resource.RESEARCH): technology.price})
        note = _("{price}, after {technology}", price=price, technology=technology.after) if technology.after else price
        marks = {seat: _("researched") for seat, empire in view.empires.items() if id_ in empire.technologies}
        return Card(id_, in_a_line([*card_lines(technology)]), note, marks=marks)

    return [
        Section(_("{thing}", thing=field), [card(each) for each in TECHNOLOGIES.values() if each.field == field])
        for field in FIELDS
    ]


def _replays(view: Okima, seat: Seat) -> list[Section]:
    replays = view.empires[seat].replays
    return [Section(drawing=partial(replay_of, seat=seat, place=place)) for place in range(len(replays))]


class OkimaTabletop(Tabletop[Okima]):
    def map(self, view: Okima, seat: Seat | None) -> LiveMap[Okima]:
        if fought := battle_of(view, seat):
            active = [] if fought.active is None else [fought.battle.pieces[fought.active].square]
            return LiveMap(fought.battle.picture(), mapped_battle, focus=[name_of(at) for at in active if at])

        return LiveMap(map_facts(view, seat), partial(mapped_galaxy, seat=seat), home=seat and view.empires[seat].home)

    def targets(self, view: Okima, seat: Seat, topic: BaseTopic, options: Sequence[Option[Any]]) -> list[Target]:
        """Elsewhere a number is an amount, and no system."""
        return super().targets(view, seat, topic, options) if topic in ON_THE_MAP else [Target([]) for _each in options]

    def badge(self, view: Okima, seat: Seat) -> Badge:
        return Badge(SEAT_COLOURS[seat], points(view, seat), is_resting=view.empires[seat].is_out)

    def purse(self, view: Okima, seat: Seat) -> list[Amount]:
        forecast = forecast_of(view, seat)
        empire = (forecast.game if forecast else view).empires[seat]
        return [Amount(empire.holds(each), name, RESOURCE_COLOURS.get(each)) for each, name in SHORT_NAMES.items()]

    def player_sheet(self, view: Okima, seat: Seat) -> list[Section]:
        return _sections(public_sheet(view, seat))

    def sheets(self, view: Okima, seat: Seat | None) -> list[Sheet]:
        sheets = [
            Sheet("affairs", _("The galaxy"), Icon.SCALES, lambda: _sections(galactic_affairs(view))),
            Sheet("technologies", _("Technologies"), Icon.FLASK, partial(_technologies, view)),
            Sheet("designer", _("Ship designer"), Icon.DICE, verb="design"),
        ]
        if seat and view.empires[seat].replays:
            sheets.append(Sheet("replays", _("Replays"), Icon.TARGET, partial(_replays, view, seat)))

        return sheets

    def review(self, view: Okima) -> list[Section]:
        return [Section(_("{thing}", thing=seat), lines=public_sheet(view, seat)[0].lines) for seat in view.empires]

    def hint(self, topic: BaseTopic) -> Text | None:
        return HINTS.get(topic)
