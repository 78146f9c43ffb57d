"""How the game lies on the web table."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from bot.games.luck import dice_groups
from bot.games.tabletop import Amount, Badge, Card, Die, Icon, LiveMap, Roll, Section, Sheet, Tabletop, Target
from bot.games.ti3.library import prerequisites
from bot.games.ti3.presenter import board_facts
from data.ti3 import CardId, Phase, Pool
from engine.core.question import Option, Seat
from engine.core.table import Entry
from engine.core.text import Text, Value, Verbatim, _, _n
from engine.core.topics import BaseTopic
from engine.ti3.glossary import Names
from engine.ti3.rules.technology import missing_prerequisites
from engine.ti3.state import Game
from engine.ti3.summaries import law_note, ready_values
from engine.ti3.topics import Topic
from render.galactic.colours import INFLUENCE, LIVERY, RESOURCES
from render.ti3.galaxy import map_galaxy
from render.ti3.looks import TECHNOLOGY
from render.ti3.sheets import draw_sheet, draw_sheets
from render.ti3.survey import active_systems

SCORED = Verbatim("✓")
HINTS: dict[str, Text] = {
    Topic.STRATEGY_CARD: _("The lowest number acts first. A card that nobody picks gains a bonus counter."),
    Topic.ACTIVATE: _("Your ships move into the system that you activate, and stay there for the rest of the round."),
    Topic.LOAD: _("Troops and PDS ride this very ship, and are lost with it."),
    Topic.NEGOTIATE: _("An agreement pays both partners whenever they collect trade goods, until they fight."),
    Topic.VOTE: _("You cast all your unexhausted influence, or abstain. Voting exhausts nothing."),
}


class TI3Tabletop(Tabletop[Game]):
    def map(self, view: Game, seat: Seat | None) -> LiveMap[Game]:
        return LiveMap(board_facts(view), map_galaxy, active_systems(view), view.players[seat].home if seat else None)

    def targets(self, view: Game, seat: Seat, topic: BaseTopic, options: Sequence[Option[Any]]) -> list[Target]:
        active = active_systems(view)
        goal = active[0] if len(active) == 1 and topic in (Topic.MOVE, Topic.LOAD) else None
        return [Target([*reversed(option.parts)], goal=goal) for option in options]

    def badge(self, view: Game, seat: Seat) -> Badge:
        player = view.players[seat]
        is_resting = player.eliminated or (player.passed and view.phase is Phase.ACTION)
        return Badge(LIVERY[player.colour].main, player.points, is_resting)

    def purse(self, view: Game, seat: Seat) -> list[Amount]:
        player, (resources, influence) = view.players[seat], ready_values(view, seat)
        return [
            Amount(resources, _("Res."), RESOURCES),
            Amount(influence, _("Inf."), INFLUENCE),
            Amount(player.trade_goods, _("Goods")),
            Amount(Verbatim("/".join(str(player.counters[pool]) for pool in Pool)), _("Counters")),
        ]

    def player_sheet(self, view: Game, seat: Seat) -> list[Section]:
        player = view.players[seat]
        return [
            Section(drawing=partial(draw_sheet, seat=seat)),
            Section(_("Abilities"), _cards(view, player.abilities)),
            Section(_("Strategy cards"), _cards(view, player.strategy_cards)),
            Section(_("Technologies"), _cards(view, player.technologies)),
        ]

    def sheets(self, view: Game, seat: Seat | None) -> list[Sheet]:
        return [
            Sheet("objectives", _("Goals"), Icon.TARGET, lambda: _objectives(view, seat)),
            Sheet("technologies", _("Tech"), Icon.FLASK, lambda: _technologies(view, seat)),
            Sheet("laws", _("Laws"), Icon.SCALES, lambda: _laws(view)),
        ]

    def review(self, view: Game) -> list[Section]:
        return [Section(drawing=draw_sheets)]

    def rolls(self, entry: Entry) -> list[Roll]:
        rolls = [
            Roll(_("{unit} {needs}+", unit=unit, needs=needs), [Die(face, face >= needs) for face in faces])
            for unit, needs, faces in dice_groups(entry)
        ]
        return rolls or super().rolls(entry)

    def hint(self, topic: BaseTopic) -> Text | None:
        return HINTS.get(topic)


def _effect(view: Game, card: CardId) -> Value:
    return Names(view).effect(card) or ""


def _cards(view: Game, cards: Iterable[CardId]) -> list[Card]:
    def shown(card: CardId) -> Card:
        branch = view.box.technologies[card].colour if card in view.box.technologies else None
        is_spent = card in view.played_strategy_cards
        return Card(card, _effect(view, card), colour=TECHNOLOGY[branch] if branch else None, is_spent=is_spent)

    return list(map(shown, cards))


def _objectives(view: Game, seat: Seat | None) -> list[Section]:
    def shown(card: CardId) -> Card:
        points = _n("{count} point", "{count} points", view.box.objectives[card].points)
        scorers = [each for each, player in view.players.items() if card in player.scored]
        scorers += filter(None, [view.special_objectives.get(card)])
        return Card(card, _effect(view, card), points, marks=dict.fromkeys(scorers, SCORED))

    others = [card for player in view.players.values() for card in player.scored if card not in view.objectives]
    piles = [
        (_("Public objectives"), view.objectives),
        (_("Secret objective"), view.players[seat].secrets if seat else []),
        (_("Other objectives scored"), [*others, *view.special_objectives]),
    ]
    return [Section(heading, list(map(shown, cards))) for heading, cards in piles]


def _technologies(view: Game, seat: Seat | None) -> list[Section]:
    if seat is None:
        return [
            Section(_("{player}", player=each), _cards(view, view.players[each].technologies)) for each in view.seats
        ]

    owned = view.players[seat].technologies
    deck = [each for each in view.box.technologies.values() if each.id not in owned and each.race in (None, seat)]
    within_reach = [each.id for each in deck if not missing_prerequisites(view, seat, each)]
    later = [
        Card(each.id, _effect(view, each.id), prerequisites(each), TECHNOLOGY[each.colour] if each.colour else None)
        for each in deck
        if each.id not in within_reach
    ]
    return [
        Section(_("You own"), _cards(view, owned)),
        Section(_("You meet the prerequisites"), _cards(view, within_reach)),
        Section(_("Further on"), later),
    ]


def _laws(view: Game) -> list[Section]:
    cards = [Card(law.card, _effect(view, law.card), law_note(law) or "") for law in view.laws]
    return [Section(_("Laws"), cards, [] if cards else [_("No law is in force.")])]
