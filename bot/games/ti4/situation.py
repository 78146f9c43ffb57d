"""What everyone should have before their eyes while they decide: how a vote stands."""

from engine.core.text import Text, _
from engine.ti4.rules.agenda_phase import Debate, Vote, votes_available
from engine.ti4.rules.pledges import told_pledge
from engine.ti4.state import Game


def situation(view: Game) -> list[Text]:
    debate = view.find(Debate)
    if debate is None or debate.outcome is not None:
        return []

    lines = [_("**The vote on {card}**", card=debate.card)]
    for outcome, votes in debate.tally.most_common():
        voters = [_count(seat, debate.ballots[seat].votes) for seat in debate.voters(outcome)]
        lines.append(_("- {outcome}: **{votes}**, from {voters}", outcome=outcome, votes=votes, voters=voters))

    if not debate.ballots:
        lines.append(_("- No votes yet"))

    order = [*view.others(view.speaker), view.speaker]
    to_come = [_count(seat, votes_available(view, seat)) for seat in order if seat not in debate.polled]
    done = [_count(seat, votes_available(view, seat)) for seat in order if seat in debate.polled]
    if to_come:
        lines.append(_("- Still to vote, in this order: {players}", players=to_come))
    if done:
        lines.append(_("- Votes left after voting: {players}", players=done))

    vote = view.find(Vote)
    if vote and vote.pledge and vote.player not in debate.polled:
        lines.append(_("- {player} is bound to {pledge}", player=vote.player, pledge=told_pledge(vote.pledge)))

    return lines


def _count(seat: str, votes: int) -> Text:
    return _("{player} ({votes})", player=seat, votes=votes)
