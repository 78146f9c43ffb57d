"""A game that has begun: its map, what lights up on it, and its dice."""

from collections.abc import Sequence
from typing import Any

from bot.games.luck import dice_groups
from bot.games.tabletop import Amount, Badge, Die, Icon, LiveMap, Roll, Section, Sheet, Tabletop, Target
from bot.games.ti4.tabletop import sheets
from bot.games.ti4.tabletop.hints import HINTS
from data.ti4 import Phase, Pool, UnitKind
from engine.core.question import Option, Seat
from engine.core.table import Entry
from engine.core.text import Text, Verbatim, _
from engine.core.topics import BaseTopic
from engine.ti4.rules.planets import readied_planets, value_of
from engine.ti4.rules.tactical_action import OUT_OF_RANGE
from engine.ti4.state import Game
from engine.ti4.topics import Topic
from render.galactic.colours import INFLUENCE, LIVERY, RESOURCES
from render.ti4.mapped import map_galaxy, stack_id
from render.ti4.reading import Reading
from render.ti4.score_chart import draw_score_chart
from render.ti4.survey import survey

IN_THE_ACTIVE_SYSTEM = (Topic.ASSIGN_HITS, Topic.REROLL)
"""Their options name units without a place."""


class GameTabletop(Tabletop[Game]):
    def map(self, view: Game, seat: Seat | None) -> LiveMap[Game]:
        facts = survey(Reading(view, {}, "en")), view.hyperlanes, view.last_move
        focus = [view.active_system] if view.active_system else []
        return LiveMap(facts, map_galaxy, focus, view.players[seat].home if seat else None)

    def targets(self, view: Game, seat: Seat, topic: BaseTopic, options: Sequence[Option[Any]]) -> list[Target]:
        if topic == Topic.ACTIVATE:
            return [Target([option.id], is_obvious=option.detail != OUT_OF_RANGE) for option in options]

        goal = view.active_system if topic in (Topic.MOVE, Topic.LOAD) else None
        return [Target(_regions_of(view, seat, topic, option.parts), goal=goal) for option in options]

    def badge(self, view: Game, seat: Seat) -> Badge:
        player = view.players[seat]
        is_resting = player.eliminated or (player.passed and view.phase is Phase.ACTION)
        return Badge(LIVERY[player.colour].main, player.points, is_resting)

    def purse(self, view: Game, seat: Seat) -> list[Amount]:
        player = view.players[seat]
        ready = [value_of(view, planet) for planet in readied_planets(view, seat)]
        return [
            Amount(sum(planet.resources for planet in ready), _("Res."), RESOURCES),
            Amount(sum(planet.influence for planet in ready), _("Inf."), INFLUENCE),
            Amount(player.trade_goods, _("Goods")),
            Amount(player.commodities, _("Comm.")),
            Amount(Verbatim("/".join(str(player.tokens[pool]) for pool in Pool)), _("Tokens")),
        ]

    def player_sheet(self, view: Game, seat: Seat) -> list[Section]:
        return sheets.player(view, seat)

    def sheets(self, view: Game, seat: Seat | None) -> list[Sheet]:
        return [
            Sheet("objectives", _("Goals"), Icon.TARGET, lambda: sheets.objectives(view, seat)),
            Sheet("technologies", _("Tech"), Icon.FLASK, lambda: sheets.technologies(view, seat)),
            Sheet("laws", _("Laws"), Icon.SCALES, lambda: sheets.laws(view)),
            Sheet("odds", _("Odds"), Icon.DICE, verb="odds"),
        ]

    def review(self, view: Game) -> list[Section]:
        return [Section(drawing=draw_score_chart)]

    def rolls(self, entry: Entry) -> list[Roll]:
        rolls = [
            Roll(_("{unit} {needs}+", unit=unit, needs=needs), [Die(face, face >= needs) for face in faces])
            for unit, needs, faces in dice_groups(entry)
        ]
        return rolls or super().rolls(entry)

    def hint(self, topic: BaseTopic) -> Text | None:
        return HINTS.get(topic)


def _regions_of(view: Game, seat: Seat, topic: BaseTopic, parts: list[str]) -> list[str]:
    """A planet, or else the seat's ships of that kind, or else their system."""
    planets = [part for part in parts if part in view.planets]
    systems = [part for part in parts if part in view.systems]
    if topic in IN_THE_ACTIVE_SYSTEM and view.active_system:
        systems = systems or [view.active_system]

    stacks = [stack_id(seat, kind, system) for kind in parts if kind in tuple(UnitKind) for system in systems]
    return [*planets, *stacks, *systems]
