"""Votes as one side of a deal. It binds because it is struck as the player is about to vote (rule 32.3)."""

from data.ti4 import Rule
from engine.core.question import Option, Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.deals import Ballot
from engine.ti4.rules.agenda_cards import outcomes
from engine.ti4.rules.agenda_phase import ABSTAIN, Debate, Vote, votes_available
from engine.ti4.state import Game

VOTE = "vote"


def _has_yet_to_vote(game: Game, player: Seat) -> bool:
    debate = game.find(Debate)
    return bool(debate and debate.outcome is None and player not in debate.polled and votes_available(game, player))


def pledge_options(game: Game, player: Seat) -> list[Option[str]]:
    """`vote/for` is counted in votes, and `vote/abstain` stands alone."""
    if not _has_yet_to_vote(game, player):
        return []

    most = votes_available(game, player)
    options = [
        Option(f"{VOTE}/{outcome}", f"{VOTE}/{outcome}", _("Votes: {outcome}", outcome=outcome), most=most)
        for outcome in outcomes(game, game.within(Debate).card)
    ]
    return [*options, Option(f"{VOTE}/{ABSTAIN}", f"{VOTE}/{ABSTAIN}", _("Abstaining"))]


def pledges_among(chosen: dict[str, int]) -> list[Ballot]:
    named = {thing.partition("/")[2]: count for thing, count in chosen.items() if thing.startswith(f"{VOTE}/")}
    return [Ballot(outcome=outcome, votes=0 if outcome == ABSTAIN else count) for outcome, count in named.items()]


def told_pledge(pledge: Ballot) -> Text:
    if pledge.outcome == ABSTAIN:
        return _("an abstention")

    return _("{votes} ({outcome})", votes={VOTE: pledge.votes}, outcome=pledge.outcome)


def why_not_pledge(game: Game, player: Seat, pledge: Ballot) -> Refusal | None:
    if not _has_yet_to_vote(game, player):
        return Refusal(_("{player} has no votes to cast on this agenda.", player=player), Rule.DEALS)

    vote = game.find(Vote)
    if not vote or vote.player != player:
        return Refusal(_("A deal on a vote is struck when it is {player}'s turn to vote.", player=player), Rule.DEALS)

    if vote.pledge:
        return Refusal(_("{player} is already bound on this vote.", player=player), Rule.DEALS)

    if votes_available(game, player) < pledge.votes:
        return Refusal(_("{player} does not have {goods}.", player=player, goods={VOTE: pledge.votes}), Rule.DEALS)

    return None


def bind(game: Game, player: Seat, pledge: Ballot) -> None:
    game.within(Vote).pledge = pledge
    game.log(_("{player} is bound to {pledge}.", player=player, pledge=told_pledge(pledge)))
