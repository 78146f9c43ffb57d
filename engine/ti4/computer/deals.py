"""What a computer player does unasked: score claims and answer offers."""

from engine.core.command import ASIDE, Command
from engine.core.question import Seat
from engine.ti4.rules.aside import CLAIM, DECLINE
from engine.ti4.rules.objectives import open_claims
from engine.ti4.state import Game


def unasked(view: Game, seat: Seat) -> Command | None:
    deeds = [f"{CLAIM}/{claim.objective}" for claim in open_claims(view, seat)]
    deeds += [f"{DECLINE}/{offer.proposer}/{offer.number}" for offer in view.offers if offer.partner == seat]
    return Command(seat=seat, question=ASIDE, answer={deeds[0]: 1}) if deeds else None
