"""What a player is led on to: orders for the battle at hand, or else their next vote, turn, score or pick."""

from data.ti4 import Phase
from engine.core.leads import EarlyCalls, Lead
from engine.core.orders import Ranking
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.orders.composing import has_chosen
from engine.ti4.orders.plans import TurnPlan, VotePlan, has_turn_ahead, has_vote_ahead
from engine.ti4.orders.scoring import SCORING, ScoreAhead
from engine.ti4.orders.this_battle import THIS_BATTLE, wants_battle_orders
from engine.ti4.orders.turns import PassTurn
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.state import Game

BATTLE = Lead(THIS_BATTLE, _("You are in a battle. One answer can see you through all of it."))
VOTE = Lead("plan/vote", _("While the table waits for others, you can cast your vote ahead."))
TURN = Lead("plan/turn", _("While the table waits for others, you can plan your next turn."))
NEW_TURN = Lead("plan/turn", _("Your planned turn would no longer go the way you saw it. You can plan it anew."))
SCORE = Lead(SCORING, _("Say now what you score, and the status phase needs only one visit from you."))
PICK = Lead("ranking", _("While the table waits for others, you can say which strategy card you want."))


class CallMeEarly(EarlyCalls):
    def lead(self, game: Game) -> Lead | None:
        return _undecided(game, self.player)


def lead_for(view: Game, seat: Seat) -> Lead | None:
    if view.question_for(seat):
        return BATTLE if seat in view.seats and wants_battle_orders(view, seat) else None

    if lead := _undecided(view, seat):
        return lead

    plans = TurnPlan.given_by(view, seat)
    return NEW_TURN if plans and _can_plan_a_turn(view, seat) and not plans[0].would_hold(view) else None


def _undecided(view: Game, seat: Seat) -> Lead | None:
    """The next thing of which a waiting player has said nothing yet."""
    if seat not in view.seats or view.result or view.question_for(seat):
        return None

    if has_vote_ahead(view, seat) and _is_vote_undecided(view, seat):
        return VOTE

    if _is_done_with_turns(view, seat):
        return None if ScoreAhead.given_by(view, seat) else SCORE

    if _can_plan_a_turn(view, seat):
        return None if TurnPlan.given_by(view, seat) else TURN

    return PICK if _is_pick_next(view, seat) and not Ranking.given_by(view, seat) else None


def _is_vote_undecided(view: Game, seat: Seat) -> bool:
    """What a player has confirmed beyond a pass is their vote, or a card that may cost them the vote."""
    has_played = any(sealed.does_something for sealed in view.sealed.get(seat, ()))
    has_gone_on = any(not planned.passing for planned in view.plans.get(seat, ()))
    return not (has_played or has_gone_on or VotePlan.given_by(view, seat))


def _is_done_with_turns(view: Game, seat: Seat) -> bool:
    will_pass = bool(PassTurn.given_by(view, seat)) or any(plan.passes for plan in TurnPlan.given_by(view, seat))
    return view.phase is Phase.ACTION and (view.players[seat].passed or will_pass)


def _can_plan_a_turn(view: Game, seat: Seat) -> bool:
    """Nobody plans a turn before they know how their own attack has ended."""
    is_attacking = view.active_player == seat and view.find(TacticalAction)
    return has_turn_ahead(view, seat) and not (is_attacking or _is_done_with_turns(view, seat) or view.result)


def _is_pick_next(view: Game, seat: Seat) -> bool:
    if view.phase is Phase.STATUS:
        return view.custodians_taken_by is None

    return view.phase in (Phase.AGENDA, Phase.STRATEGY) and not has_chosen(view, seat)
