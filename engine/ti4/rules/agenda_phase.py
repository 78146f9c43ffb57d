"""Revealing two agendas, voting on them, and carrying them out (rules 2 and 72.2)."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import ClassVar

from pydantic import Field

from data.ti4 import CardId, Elect, Phase, PlanetId, Rule
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Choose, Option, Pay, Seat, named
from engine.core.standstill import prepared, remembered, surveying
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti4.abilities import can_change
from engine.ti4.deals import Ballot
from engine.ti4.rules.agenda_cards import AGAINST, FOR, agenda_of, outcomes
from engine.ti4.rules.decks import draw
from engine.ti4.rules.laws import repeal
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.payment import Currency, tender_of
from engine.ti4.rules.planets import readied_planets, values_of
from engine.ti4.state import Game, Law
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

AGENDAS_PER_PHASE = 2
ABSTAIN = "abstain"


@dataclass
class MayVote(Permission):
    player: Seat
    flat_votes: int | None = None
    """The votes that the player casts in place of exhausting planets."""
    may_add: bool = True
    """Whether abilities can give the player further votes."""
    assured: bool = False
    """Nothing can keep the player from voting."""

    def __bool__(self) -> bool:
        return self.assured or super().__bool__()


@dataclass
class FurtherVotes(Query):
    player: Seat
    per_planet: int = 0


@dataclass
class VotingOrder(Query):
    seats: list[Seat]
    first: Seat | None = None
    """Whoever goes ahead of that order."""


@dataclass
class ReadiesAllPlanets(Permission):
    """As the agenda phase ends."""


def voting_order(game: Game) -> list[Seat]:
    order = settle(game, VotingOrder([*game.others(game.speaker), game.speaker]))
    return sorted(order.seats, key=lambda seat: seat != order.first)


def may_add_votes(game: Game, player: Seat) -> bool:
    return settle(game, MayVote(player)).may_add


@remembered
@surveying
def votes_by_planet(game: Game, player: Seat) -> dict[PlanetId, int]:
    may_gain = can_change(game.box, FurtherVotes) and may_add_votes(game, player)
    further = settle(game, FurtherVotes(player)).per_planet if may_gain else 0
    combined = tender_of(game, player, Currency.INFLUENCE).combined

    values = values_of(game, readied_planets(game, player))
    return {
        value.planet: votes for value in values if (votes := value.influence + combined * value.resources + further)
    }


def votes_available(game: Game, player: Seat) -> int:
    suffrage = settle(game, MayVote(player))
    if not suffrage or game.players[player].eliminated:
        return 0

    return suffrage.flat_votes or sum(votes_by_planet(game, player).values())


class AgendaPhase(Event):
    revealed: int = 0
    resolved: int = 0
    revote: Public[CardId | None] = None
    """A law in play that comes up next. Its vote stands in for the one that called for it."""

    @step
    def debate(self, game: Game) -> Next:
        revote, self.revote = self.revote, None
        if revote and game.law(revote):
            self.resolved -= 1
        else:
            revote = None

        if self.resolved == AGENDAS_PER_PHASE:
            return None

        game.begin(f"round {game.round} agenda {self.revealed}")
        self.revealed += 1
        drawn = [revote] if revote else draw(game, game.agenda_deck)
        if not drawn:
            return None

        self.go_to(self.debate)
        return [Debate(card=drawn[0], revote=revote is not None), KeepLimits()]

    @step
    def ready_planets(self, game: Game) -> Next:
        if settle(game, ReadiesAllPlanets()):
            for planet in game.planets.values():
                planet.exhausted = False
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("The agenda phase begins") if timing is Timing.WHEN else _("The agenda phase ends")


class Debate(Event):
    """One agenda, from its reveal until its outcome has been carried out. It holds the card meanwhile."""

    card: Public[CardId]
    revote: bool = False
    """The agenda is a law in play, and stays in force until the outcome (FAQ)."""
    ballots: dict[Seat, Ballot] = Field(default_factory=dict)
    polled: list[Seat] = Field(default_factory=list)
    """Those who have voted or abstained."""
    outcome: Public[str | None] = None
    enacted: bool = False

    @property
    def tally(self) -> Counter[str]:
        tally: Counter[str] = Counter()
        for ballot in self.ballots.values():
            tally[ballot.outcome] += ballot.votes
        return tally

    def voters(self, outcome: str) -> list[Seat]:
        return [seat for seat, ballot in self.ballots.items() if ballot.outcome == outcome]

    def add_votes(self, game: Game, player: Seat, votes: int) -> None:
        """Further votes go to the outcome that the player has voted for (2.15)."""
        if not may_add_votes(game, player):
            return

        ballot = self.ballots[player]
        ballot.votes += votes
        game.log(_("{player} adds {votes} to {outcome}.", player=player, votes={"vote": votes}, outcome=ballot.outcome))

    def close_poll(self, game: Game, *players: Seat) -> None:
        """These players' votes can no longer be had, so offers that name them lapse."""
        self.polled += players
        for offer in (*game.offers, *game.private_offers):
            if offer.voter is None or offer.voter not in players:
                continue

            game.drop_offer_between(*offer.parties)
            news = _(
                "The offer from {player} to {partner} lapses: the vote of {voter} can no longer be had.",
                player=offer.proposer,
                partner=offer.partner,
                voter=offer.voter,
            )
            for party in (offer.proposer, offer.partner):
                game.tell(party, news)

    def replace(self, game: Game) -> None:
        """Discard the agenda unresolved, so that another is revealed."""
        game.log(_("{card} is discarded, and another agenda is revealed.", card=self.card))
        game.cut_short(self)

    @step
    def reveal(self, game: Game) -> Next:
        if game.phase is Phase.AGENDA:
            game.transactions = []

        game.log(_("Agenda: {card}", card=self.card), heading=True, cards=[self.card])
        agenda = agenda_of(game.box, self.card)(player=game.speaker)
        if not agenda.can_be_debated(game):
            game.log(_("There is nothing to decide, so another agenda is revealed."))
            self.cancel()
            return None

        opening = agenda.when_revealed(game)
        return [opening, AgendaRevealed(card=self.card)]

    @step
    def vote(self, game: Game) -> Next:
        return Voting()

    @step
    def count(self, game: Game) -> Next:
        if self.outcome is None:
            possible, tally = outcomes(game, self.card), self.tally
            most = max((tally[outcome] for outcome in possible), default=0)
            self.outcome = self.pick_or_decline(
                Choose(
                    seat=game.speaker,
                    topic=Topic.BREAK_TIE,
                    about=(self.card,),
                    prompt=_("The vote on {card} is tied. The speaker decides", card=self.card),
                    rule=Rule.SPEAKER,
                    options=named(outcome for outcome in possible if tally[outcome] == most),
                )
            )

        if self.outcome is None:
            return None

        game.log(_("The outcome of {card} is: {outcome}.", card=self.card, outcome=self.outcome))
        return Resolution(card=self.card, outcome=self.outcome)

    @step
    def adjourn(self, game: Game) -> Next:
        game.within(AgendaPhase).resolved += 1
        return None

    def leave(self, game: Game) -> None:
        super().leave(game)
        self.close_poll(game, *game.players)
        if self.revote and not self.enacted:
            repeal(game, self.card)
        elif not self.enacted:
            game.agenda_deck.discards.append(self.card)


class AgendaRevealed(Event):
    card: Public[CardId]

    def occasion(self, timing: Timing) -> Text:
        if timing is Timing.WHEN:
            return _("When {card} is revealed", card=self.card)

        return _("After {card} is revealed", card=self.card)


class Voting(Event):
    """Everyone votes in turn, the speaker last. The window after it is "after the speaker votes"."""

    @step
    def vote(self, game: Game) -> Next:
        if game.within(Debate).outcome is not None:
            self.cancel()
            return None

        return [Vote(player=seat) for seat in voting_order(game)]

    def occasion(self, timing: Timing) -> Text:
        return _("The vote is about to begin") if timing is Timing.WHEN else _("The speaker has voted")


class Vote(Event):
    stands_apart: ClassVar[bool] = True
    """Others may yet predict or bid, and a deal on the vote can be struck only once it is due."""

    player: Seat
    pledge: Ballot | None = None
    """What a deal binds the player to: at least these votes for this outcome, or to abstain (32.3)."""

    @step
    def cast(self, game: Game) -> Next:
        debate = game.within(Debate)
        outcome = self.pick_or_decline(self._which_outcome(game))
        if outcome is None:
            debate.close_poll(game, self.player)
            game.log(_("{player} casts no votes.", player=self.player))
            self.cancel()
            return None

        votes = settle(game, MayVote(self.player)).flat_votes
        if votes is None:
            with game.standstill():
                planets = self.ask(self._which_planets(game, outcome))

                votes = sum(votes_by_planet(game, self.player)[planet] for planet in planets)
            for planet in planets:
                game.planets[planet].exhausted = True

        debate.close_poll(game, self.player)
        debate.ballots[self.player] = Ballot(outcome=outcome, votes=votes)
        game.log(_("{player} casts {votes}: {outcome}.", player=self.player, votes={"vote": votes}, outcome=outcome))
        return None

    @prepared
    def _which_outcome(self, game: Game) -> Choose[str]:
        debate = game.within(Debate)
        votes = votes_available(game, self.player)
        possible = outcomes(game, debate.card) if votes else []
        if self.pledge:
            possible = [outcome for outcome in possible if outcome == self.pledge.outcome]

        return Choose(
            seat=self.player,
            topic=Topic.VOTE,
            about=(debate.card,),
            prompt=_("Vote on {card} with up to {votes}", card=debate.card, votes={"vote": votes}),
            rule=Rule.AGENDA_PHASE,
            options=named(possible),
            decline=None if self.pledge and possible else _("Abstain"),
        )

    def _which_planets(self, game: Game, outcome: str) -> Allocate[PlanetId]:
        planets = votes_by_planet(game, self.player)
        question = Allocate(
            seat=self.player,
            topic=Topic.VOTES,
            about=(outcome,),
            prompt=_("Exhaust planets to vote: {outcome}", outcome=outcome),
            rule=Rule.DEALS if self.pledge else Rule.INFLUENCE,
            options=[
                Option(planet, planet, _("{planet} ({worth})", planet=planet, worth=votes), worth=votes)
                for planet, votes in planets.items()
            ],
            least=min(self.pledge.votes, sum(planets.values())) if self.pledge else 1,
            most=sum(planets.values()),
            suggestion=dict.fromkeys(planets, 1),
            summary=lambda chosen: _(
                "You cast {count} of your {votes}",
                count=sum(planets[planet] for planet in chosen),
                votes={"vote": sum(planets.values())},
            ),
        )

        needed = max(question.least, self._votes_to_be_sure(game, outcome))
        if needed < sum(planets.values()) and game.within(AgendaPhase).resolved < AGENDAS_PER_PHASE - 1:
            options = [replace(option, price=option.worth) for option in question.options]
            sparing = Pay(
                seat=self.player,
                topic=Topic.VOTES,
                prompt=question.prompt,
                rule=question.rule,
                options=options,
                amount=needed,
            )
            question.suggestion = sparing.simplest()

        return question

    def _votes_to_be_sure(self, game: Game, outcome: str) -> int:
        """With these, an outcome wins however the others vote. The rest are better kept for the next agenda."""
        debate = game.within(Debate)
        to_come = sum(votes_available(game, seat) for seat in game.others(self.player) if seat not in debate.polled)
        rival = max((votes for other, votes in debate.tally.items() if other != outcome), default=0)
        return rival + to_come + 1 - debate.tally[outcome]

    def occasion(self, timing: Timing) -> Text:
        if timing is Timing.WHEN:
            return _("{player} is about to vote", player=self.player)

        return _("{player} has voted", player=self.player)


class OutcomeStands(Event):
    """Marks the moment at which an outcome can no longer be changed, and has yet to take effect."""

    card: Public[CardId]
    outcome: Public[str]

    def occasion(self, timing: Timing) -> Text:
        return _("{card} is about to take effect: {outcome}", card=self.card, outcome=self.outcome)


class Resolution(Event):
    """An outcome is carried out. Predictions are settled in the window after it (2.22)."""

    card: Public[CardId]
    outcome: Public[str]

    def redirect(self, game: Game, outcome: str) -> None:
        """Put another outcome in the place of the one that won, for predictions too."""
        self.outcome = game.within(Debate).outcome = outcome
        game.log(_("The outcome of {card} is: {outcome}.", card=self.card, outcome=outcome))

    def quash(self, game: Game) -> None:
        """Discard the agenda with no effect. No other is revealed in its place."""
        game.within(Debate).outcome = None
        game.log(_("{card} is discarded with no effect.", card=self.card))
        game.cut_short(self)

    @step
    def confirm(self, game: Game) -> Next:
        return OutcomeStands(card=self.card, outcome=self.outcome)

    @step
    def carry_out(self, game: Game) -> Next:
        printed = game.box.agendas[self.card]
        if game.within(Debate).revote:
            repeal(game, self.card)

        if printed.is_law and self.outcome != AGAINST:
            self._enact(game, printed.elect)

        if game.now.took_effect is not None:
            game.now.took_effect.add(self.card)

        agenda = agenda_of(game.box, self.card)(player=game.speaker)
        if self.outcome == FOR:
            return agenda.if_for(game)

        return agenda.if_against(game) if self.outcome == AGAINST else agenda.if_elected(game, self.outcome)

    @step
    def keep_limits(self, game: Game) -> Next:
        return KeepLimits()

    def _enact(self, game: Game, elect: Elect) -> None:
        law = Law(card=self.card)
        if elect is Elect.PLAYER:
            law.owner = Seat(self.outcome)
        elif elect is Elect.SCORED_SECRET:
            law.objective = CardId(self.outcome)
        elif elect is not Elect.FOR_AGAINST:
            law.planet = PlanetId(self.outcome)

        if self.card in game.agenda_deck.discards:
            game.agenda_deck.discards.remove(self.card)

        game.laws.append(law)
        game.within(Debate).enacted = True
        game.log(_("{card} is now law.", card=self.card))

    def occasion(self, timing: Timing) -> Text:
        return _("The outcome of {card} is: {outcome}", card=self.card, outcome=self.outcome)
