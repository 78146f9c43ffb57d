"""How a computer player votes, and how it expects the others to."""

from collections.abc import Callable, Sequence
from typing import Any

from data.ti4 import CardId, Elect, PlanetId, Pool, UnitKind
from engine.core.question import Answer, Question, Seat
from engine.ti4.base.cards.strategy.technology import TECHNOLOGY
from engine.ti4.computer.outlook import Outlook
from engine.ti4.deals import Ballot
from engine.ti4.rules.adjacency import wormholes_in
from engine.ti4.rules.agenda_cards import AGAINST, FOR, election, outcomes
from engine.ti4.rules.agenda_phase import AgendaPhase, Debate, votes_available
from engine.ti4.rules.objectives import is_fulfilled
from engine.ti4.rules.planets import worth
from engine.ti4.rules.roles import patrolled
from engine.ti4.rules.victory import leaders
from engine.ti4.state import Game

VOTE = 0.2

PUNISHMENTS = frozenset(
    {"public_execution", "colonial_redistribution", "compensated_disarmament", "demilitarized_zone"}
)
"""The elections that nobody wants to win."""

HIGH_STAKES = frozenset(
    {
        "mutiny",
        "seed_of_an_empire",
        "shard_of_the_throne",
        "the_crown_of_emphidia",
        "holy_planet_of_ixth",
        "political_censure",
    }
)


def _is_in_favour(outlook: Outlook, agenda: CardId) -> bool:
    """By public facts alone, so that it also foretells the others' votes."""
    view, seat, sheet = outlook.view, outlook.seat, outlook.sheet

    def count(kind: UnitKind) -> int:
        return len(view.units_of(seat, kind))

    stances: dict[str, Callable[[], bool]] = {
        "anti_intellectual_revolution": lambda: len(sheet.technologies) > 3,
        "arms_reduction": lambda: count(UnitKind.DREADNOUGHT) <= 2 and count(UnitKind.CRUISER) <= 4,
        "articles_of_war": lambda: not count(UnitKind.MECH),
        "checks_and_balances": lambda: False,
        "clandestine_operations": lambda: sheet.tokens[Pool.FLEET] <= 3,
        "conventions_of_war": lambda: len(sheet.action_cards) > 1,
        "economic_equality": lambda: True,
        "executive_sanctions": lambda: len(sheet.action_cards) <= 3,
        "fleet_regulations": lambda: False,
        "homeland_defense_act": lambda: count(UnitKind.PDS) > 0,
        "incentive_program": lambda: True,
        "ixthian_artifact": lambda: not outlook.holds_mecatol,
        "mutiny": lambda: view.players[outlook.rival].points < view.goal - 1 or sheet.points == view.goal - 1,
        "new_constitution": lambda: False,
        "rearmament_agreement": lambda: True,
        "regulated_conscription": lambda: False,
        "representative_government": lambda: votes_available(view, seat) < votes_available(view, outlook.rival),
        "seed_of_an_empire": lambda: seat in leaders(view),
        "shared_research": lambda: sheet.tokens[Pool.TACTIC] > 0,
        "swords_to_plowshares": lambda: False,
        "unconventional_measures": lambda: True,
        "wormhole_research": lambda: not any(wormholes_in(view, system) for system in patrolled(view, seat)),
    }
    return stances[agenda]() if agenda in stances else outlook.taste(agenda) > 0.5


def liking(outlook: Outlook, agenda: CardId, outcome: str) -> float:
    """Above zero for an outcome that the player wants."""
    view, elect = outlook.view, election(outlook.view, agenda)

    if outcome in (FOR, AGAINST):
        return 1 if (outcome == FOR) == _is_in_favour(outlook, agenda) else -1

    if elect is Elect.SCORED_SECRET:
        is_new = outcome not in outlook.sheet.scored
        return is_new * (
            0.1 + view.box.objectives[CardId(outcome)].points * is_fulfilled(view, outlook.seat, CardId(outcome))
        )

    if elect is Elect.STRATEGY_CARD:
        return outlook.taste(outcome) + (outcome == TECHNOLOGY)

    if elect is Elect.LAW:
        return dislike_of_law(outlook, CardId(outcome))

    if elect is Elect.PLAYER:
        affected, weight = Seat(outcome), 1.0
    else:
        affected, weight = view.planets[PlanetId(outcome)].owner or outlook.rival, 1 + worth(view, PlanetId(outcome))

    favour = weight if affected == outlook.seat else -weight * (1 + view.players[affected].points) / view.goal
    return -favour if agenda in PUNISHMENTS else favour


def dislike_of_law(outlook: Outlook, card: CardId) -> float:
    law = outlook.view.law(card)
    assert law
    return -liking(outlook, card, law.owner or law.planet or law.objective or FOR)


def likely_outcome(view: Game, possible: Sequence[str], abstainer: Seat | None = None) -> str:
    """What wins if everyone who has not voted yet does as a computer player would."""
    debate = view.within(Debate)
    tally = debate.tally
    for seat in view.seats:
        if seat != abstainer and seat not in debate.polled:
            tally[_favourite(Outlook(view, seat), possible)] += votes_available(view, seat)

    return max(possible, key=lambda outcome: tally[outcome])


def _favourite(outlook: Outlook, possible: Sequence[str]) -> str:
    agenda = outlook.view.within(Debate).card
    return max(possible, key=lambda outcome: liking(outlook, agenda, outcome))


def worth_of_pledge(outlook: Outlook, voter: Seat, pledge: Ballot) -> float:
    """What it is worth to the player that somebody, perhaps they themselves, is bound to vote so."""
    view = outlook.view
    agenda = view.within(Debate).card
    possible = outcomes(view, agenda)
    if not possible:
        return 0

    rate = VOTE * (4 if agenda in HIGH_STAKES or agenda in PUNISHMENTS else 1)
    wanted = _favourite(outlook, possible)
    if pledge.outcome == wanted:
        return rate * pledge.votes

    is_ally = _favourite(Outlook(view, voter), possible) == wanted
    return rate * (votes_available(view, voter) * (-0.5 if is_ally else 0.5) - pledge.votes)


def vote(outlook: Outlook, question: Question[Any]) -> Answer:
    return {_favourite(outlook, list(question.by_id)): 1}


def cast_votes(outlook: Outlook, question: Question[Any]) -> Answer:
    """Half the planets are kept for the second agenda, unless a point hangs on the first."""
    view = outlook.view
    is_all_in = view.within(AgendaPhase).resolved or view.within(Debate).card in HIGH_STAKES
    return dict.fromkeys(list(question.by_id)[:: 1 if is_all_in else 2], 1)


def predict(outlook: Outlook, question: Question[Any]) -> Answer:
    return {likely_outcome(outlook.view, list(question.by_id), outlook.seat): 1}
