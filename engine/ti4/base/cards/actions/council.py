"""Action cards that sway an agenda or undo a law."""

from data.ti4 import CardId, Rule
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option, Seat
from engine.core.text import _, _n
from engine.ti4.archetypes.aiming import Aimed, best_first, rivals
from engine.ti4.rules.agenda_phase import (
    AgendaRevealed,
    Debate,
    MayVote,
    Resolution,
    Vote,
    Voting,
    may_add_votes,
    votes_available,
)
from engine.ti4.rules.laws import repeal
from engine.ti4.rules.trade_goods import TRADE_GOOD, spend_trade_goods, spendable_goods
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class Veto(ActionCard):
    window = When(AgendaRevealed)

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Debate).replace(game)
        return None


class AssassinateRepresentative(Aimed):
    window = After(AgendaRevealed)
    lasts = Debate
    prompt = _("Choose who cannot vote")

    def applies(self, game: Game, _revealed: AgendaRevealed) -> bool:
        return any(votes_available(game, other) for other in game.others(self.player))

    def targets(self, game: Game) -> list[Seat]:
        votes = {other: votes_available(game, other) for other in rivals(game, self.player)}
        return best_first(filter(votes.get, votes), votes.__getitem__)

    @modifies
    def silence(self, game: Game, suffrage: MayVote) -> None:
        if suffrage.player == self.target:
            suffrage.forbid()


class DistinguishedCouncilor(ActionCard):
    """The speaker's window is the one after the whole vote, so they can still answer a bribe."""

    window = (After(Vote), After(Voting))

    def applies(self, game: Game, vote: Vote | Voting) -> bool:
        if not may_add_votes(game, self.player):
            return False

        if isinstance(vote, Vote):
            return vote.player == self.player != game.speaker

        return self.player == game.speaker and self.player in game.within(Debate).ballots

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Debate).add_votes(game, self.player, 5)
        return None


class Bribery(ActionCard):
    window = After(Voting)
    ambush = True

    bribe: int = 0

    def applies(self, game: Game, voting: Voting) -> bool:
        has_voted = self.player in game.within(Debate).ballots
        return has_voted and spendable_goods(game, self.player) > 0 and may_add_votes(game, self.player)

    @step
    def aim(self, game: Game) -> Next:
        debate, goods = game.within(Debate), spendable_goods(game, self.player)
        behind = max(debate.tally.values()) - debate.tally[debate.ballots[self.player].outcome]
        spent = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.BRIBE,
                prompt=_("Spend trade goods for one vote each"),
                rule=Rule.AGENDA_PHASE,
                options=[Option(TRADE_GOOD, TRADE_GOOD, most=goods)] if goods else [],
                decline=_("Spend nothing"),
                suggestion={TRADE_GOOD: behind + 1},
            )
        )

        self.bribe = sum(spent.values())
        game.log(_n("{card} is to buy {count} vote.", "{card} is to buy {count} votes.", self.bribe, card=self.card))
        return None

    @step
    def resolve(self, game: Game) -> Next:
        if paid := min(self.bribe, spendable_goods(game, self.player)):
            spend_trade_goods(game, self.player, paid)
            game.within(Debate).add_votes(game, self.player, paid)
        return None


class ConfusingLegalText(Aimed):
    window = When(Resolution)
    ambush = True
    prompt = _("Choose who is elected instead")

    def applies(self, game: Game, resolution: Resolution) -> bool:
        return resolution.outcome == self.player

    def targets(self, game: Game) -> list[Seat]:
        return rivals(game, self.player)

    def affect(self, game: Game, elected: Seat) -> Next:
        game.within(Resolution).redirect(game, elected)
        return None


class RepealLaw(Aimed):
    prompt = _("Choose the law to discard")

    def targets(self, game: Game) -> list[CardId]:
        def is_own(card: CardId) -> bool:
            law = game.law(card)
            return law is not None and self.player == (game.planets[law.planet].owner if law.planet else law.owner)

        return sorted((law.card for law in game.laws), key=is_own)

    def affect(self, game: Game, law: CardId) -> Next:
        repeal(game, law)
        return None
