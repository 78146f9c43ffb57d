"""A computer player. It decides from its own view, keeps no memory, and does the same in the same position."""

from typing import Any

from data.okima.catalogue import LAWS
from data.okima.vocabulary import Stage
from engine.core.command import Command
from engine.core.question import Answer, Question, Seat
from engine.okima.computer import campaign, economy, navy, statecraft
from engine.okima.computer.drafter import Drafter
from engine.okima.lists.actions import id_of
from engine.okima.lists.composing import ListInHand, WholeList, list_in_hand
from engine.okima.lists.forecast import Forecast
from engine.okima.rules.answers import ACCEPT
from engine.okima.rules.blueprints import equip
from engine.okima.rules.laws import NO, YES
from engine.okima.rules.relations import weariness
from engine.okima.rules.research import research_technology
from engine.okima.rules.scoring import points
from engine.okima.rules.tallies import total
from engine.okima.state.empire import Grant, ListEntry
from engine.okima.state.politics import Bill, Motion, Pact, Proposal
from engine.okima.state.table import Okima
from engine.okima.topics import Topic

ROUTINES = {
    Stage.CHOICES: (),
    Stage.POLITICS: (
        statecraft.play_cards,
        statecraft.govern,
        statecraft.wage_war,
        statecraft.hire,
        statecraft.operate,
        statecraft.use_spare_actions,
        statecraft.make_gifts,
        statecraft.trade,
    ),
    Stage.FOUNDING: (economy.found_colonies,),
    Stage.PURCHASES: (
        statecraft.play_cards,
        economy.expand,
        economy.build_wonder,
        economy.tidy_up,
        economy.study,
        economy.develop,
        navy.arm,
        economy.connect,
        navy.equip_explorers,
    ),
    Stage.MOVES: (campaign.send_settlers, campaign.send_explorers, campaign.send_fleets),
    Stage.PLANS: (campaign.set_plans,),
}


def command_for(game: Okima, seat: Seat) -> Command | None:
    question = game.question_for(seat)
    if question is None:
        return None

    if held := list_in_hand(game, seat):
        whole = WholeList(player=seat, entries=completed(game, held))
        return Command(seat=seat, question=question.id, answer=question.suggest(), orders=[whole])

    return Command(seat=seat, question=question.id, answer=_answer(game.view(seat), question))


def completed(game: Okima, held: ListInHand) -> list[ListEntry]:
    """A list as the computer would go on with it."""
    forecast = Forecast.of(game, held.player, held.entries)
    drafter = Drafter(forecast.game, held.player, list(held.entries), use_bonus=_use_bonus)
    for stage in held.stages:
        drafter.stage = stage
        forecast.play(stage)
        drafter.settle_grants()
        for routine in ROUTINES[stage]:
            routine(drafter)

    return drafter.entries


def _use_bonus(drafter: Drafter, grant: Grant) -> bool:
    action = grant.bonus.ways[0].action
    if action == id_of(research_technology):
        return economy.use_research_bonus(drafter, grant)

    return action == id_of(equip) and navy.use_refit_bonus(drafter, grant)


def _answer(view: Okima, question: Question[Any]) -> Answer:
    if question.topic is Topic.CONSENT:
        return {ACCEPT: 1} if question.options and _agrees(view, view.proposals[int(question.about[0])]) else {}

    if question.topic is Topic.VOTE:
        views = ((_opinion(view, question.seat, bill), bill) for bill in view.bills)
        opinion, bill = max(views, key=lambda pair: abs(pair[0]))
        option = question.by_id.get(f"{YES if opinion > 0 else NO}/{bill.id}")
        return {option.id: question.room({}, option)} if option and opinion else {}

    return question.suggest()


def _agrees(view: Okima, proposal: Proposal) -> bool:
    seat, other = proposal.partner, proposal.proposer
    if proposal.treaty:
        is_leader = points(view, other) > points(view, seat) + 2
        return points(view, other) >= points(view, seat) if proposal.treaty.kind is Pact.FEDERATION else not is_leader

    if proposal.bid:
        return any(goal.colony for goal in proposal.goals)

    return not proposal.goals and weariness(view, seat) > 1


def _opinion(view: Okima, seat: Seat, bill: Bill) -> int:
    """For or against, and how strongly."""
    if bill.law == Motion.SOVEREIGN:
        return 9 if bill.proposer == seat else -9

    if bill.proposer == seat:
        return 3

    if bill.target == seat:
        return -4 if bill.law == Motion.SANCTION else 4

    law = next((card for card in LAWS.values() if card.id == bill.law), None)
    return max(-2, min(2, sum(total(view, seat, law.income).values()) + len(law.perks))) if law else 0
