"""Judging a card by playing it on a copy of the view, where nobody reacts and no die is rolled."""

from data.ti4 import Pool
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.standstill import surveying
from engine.core.topics import CoreTopic
from engine.ti4.computer.campaign import Campaign
from engine.ti4.computer.conquest import prizes
from engine.ti4.computer.goals import POINT
from engine.ti4.computer.odds import price_of
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.voting import dislike_of_law
from engine.ti4.rules.planets import readied_planets, worth
from engine.ti4.rules.units import with_sheets
from engine.ti4.state import Game
from engine.ti4.topics import Topic

TOKENS = {Pool.TACTIC: 2, Pool.FLEET: 2, Pool.STRATEGY: 1}
TECHNOLOGY = 6
LONGEST_CARD = 6
"""In answers."""

AFTERWARDS = frozenset({Topic.ACTION, Topic.END_TURN, CoreTopic.REACT, Topic.MOVE})
"""The questions that show a card to be over."""


def fortune(view: Game, seat: Seat) -> float:
    """What a player has, apart from their hand."""
    sheet = view.players[seat]
    return (
        sum([price_of(printed) for _unit, printed in with_sheets(view, seat)])
        + sum(worth(view, planet) for planet in readied_planets(view, seat)) / 2
        + sheet.trade_goods
        + sum(TOKENS[pool] * count for pool, count in sheet.tokens.items())
        + TECHNOLOGY * len(sheet.technologies)
        + POINT * sheet.points
    )


@surveying
def lead(view: Game, seat: Seat) -> float:
    return fortune(view, seat) - sum(fortune(view, other) for other in view.others(seat)) / 3


def _rehearsed(outlook: Outlook, option: str) -> Game:
    """The view once a card has been played, with the targets that the rules suggest."""
    question = outlook.view.questions[0]
    draft = Draft.on(outlook.view, outlook.seat, question.id, [{option: 1}])
    while draft.question and draft.question.topic not in AFTERWARDS and len(draft.answers) < LONGEST_CARD:
        draft.add(draft.question.suggest())

    return draft.view


def gain_from_action(outlook: Outlook, action: str) -> float:
    before, after = outlook.view, _rehearsed(outlook, action)
    repealed = [law.card for law in before.laws if not after.law(law.card)]
    relief = sum(dislike_of_law(outlook, law) for law in repealed)
    return lead(after, outlook.seat) - lead(before, outlook.seat) + relief


def gain_in_reach(outlook: Outlook, card: str) -> float:
    """How much more a tactical action brings with a card that helps ships to get there, if there is a prize."""
    system = outlook.view.active_system
    if system is None or not (outlook.foreign(system) or prizes(outlook, system, [])):
        return 0

    helped = Outlook(_rehearsed(outlook, card), outlook.seat)
    with helped.view.standstill():
        return Campaign(helped).sortie(system).value - Campaign(outlook).sortie(system).value
