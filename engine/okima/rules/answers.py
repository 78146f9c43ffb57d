"""The answers to a round's politics, all sealed and at once: consent, buy-offs, bought votes and votes."""

from collections import Counter
from collections.abc import Mapping

from data.okima.numbers import NUMBERS
from data.okima.vocabulary import GOODS, Resource
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.core.visibility import Private
from engine.okima.lists.deed import MOST_NUMBERS
from engine.okima.rules.laws import NO, YES, bill_in_words, borrowed_votes, count_the_votes, vote_price, votes_of
from engine.okima.rules.treaties import conclude, may_conclude, treaty_in_words, treaty_price
from engine.okima.rules.war import begin_war, buy_off, goals_in_words, led_wars, make_peace, may_attack
from engine.okima.state.politics import Ballot, Proposal
from engine.okima.state.table import Okima
from engine.okima.topics import Rule, Topic

ACCEPT = "accept"


class Answering(Procedure):
    player: Seat
    ballot: Private[Ballot | None] = None

    @step
    def answer(self, game: Okima) -> None:
        culture, accepted = game.empires[self.player].holds(Resource.CULTURE), []
        for place, proposal in enumerate(game.proposals):
            if proposal.partner == self.player and self._accepts(place, proposal, culture):
                culture -= buy_off(proposal.bid)
                accepted.append(place)

        self.ballot = self._vote(game, tuple(accepted), culture) if game.bills else Ballot(tuple(accepted))

    @step
    def seal(self, game: Okima) -> None:
        if self.ballot:
            game.ballots[self.player] = self.ballot

    def _accepts(self, place: int, proposal: Proposal, culture: int) -> bool:
        price = buy_off(proposal.bid)
        label = _("Pay {count} culture to prevent it", count=price) if price else _("Agree")
        question = Choose(
            seat=self.player,
            topic=Topic.CONSENT,
            about=(str(place),),
            prompt=_proposal_in_words(proposal),
            rule=Rule.WAR if proposal.treaty is None else Rule.TREATIES,
            options=[Option(ACCEPT, ACCEPT, label)] if price <= culture else [],
            decline=_("Let the war come") if price else _("Refuse"),
            secret=True,
        )
        return bool(self.ask(question))

    def _vote(self, game: Okima, accepted: tuple[int, ...], culture: int) -> Ballot:
        bought = self._buy_votes(game, culture)
        own, borrowed = votes_of(game, self.player) + bought, borrowed_votes(game, self.player)
        laws = {f"{way}/{bill.id}": bill.law for bill in game.bills for way in (YES, NO)}

        def own_votes(votes: Mapping[str, int]) -> int:
            by_law = Counter[str]()
            for choice, count in votes.items():
                by_law[laws[choice]] += count

            return (by_law - borrowed).total()

        def too_many(votes: dict[str, int]) -> Refusal | None:
            return Refusal(_("You have {count} votes.", count=own), Rule.LAWS) if own_votes(votes) > own else None

        options = [
            Option(choice, choice, _("{action}: {prompt}", action=way, prompt=bill_in_words(bill)), most=most)
            for bill in game.bills
            for way in (YES, NO)
            if (choice := f"{way}/{bill.id}") and (most := own + borrowed[bill.law])
        ]
        question = Allocate(
            seat=self.player,
            topic=Topic.VOTE,
            prompt=_("Cast your votes. Every two that you keep back earn a resource"),
            rule=Rule.LAWS,
            options=options,
            too_much=too_many,
            summary=lambda votes: _("{total} of {most}", total=own_votes(votes), most=own),
            decline=_("Abstain"),
            secret=True,
        )
        votes = self.ask(question)
        rewards = self._rewards((own - own_votes(votes)) // NUMBERS.abstentions_per_resource)
        return Ballot(accepted, bought, tuple(votes.items()), tuple(rewards.items()))

    def _buy_votes(self, game: Okima, culture: int) -> int:
        price = vote_price(game, self.player)
        question = Choose(
            seat=self.player,
            topic=Topic.BUY_VOTES,
            prompt=_("Buy how many votes, at {count} culture each?", count=price),
            rule=Rule.LAWS,
            options=[Option(str(count), count) for count in range(min(culture // price, MOST_NUMBERS) + 1)],
            suggestion={"0": 1},
        )
        return self.pick(question)

    def _rewards(self, count: int) -> dict[Resource, int]:
        question = Allocate(
            seat=self.player,
            topic=Topic.ABSTENTIONS,
            prompt=_("Take resources for your abstentions"),
            rule=Rule.LAWS,
            options=[Option(str(good), good, most=count) for good in GOODS if count],
            least=count,
            most=count,
        )
        return self.ask(question)


def _proposal_in_words(proposal: Proposal) -> Text:
    if proposal.treaty:
        return _("{player} proposes: {treaty}", player=proposal.proposer, treaty=treaty_in_words(proposal.treaty))

    goals = goals_in_words(proposal.goals)
    if proposal.bid:
        return _("{player} threatens war, for {goals}", player=proposal.proposer, goals=goals)

    return _("{player} offers peace, with {goals} conceded", player=proposal.proposer, goals=goals)


class Answers(Procedure):
    """Only those are asked who have something to answer."""

    @step
    def gather(self, game: Okima) -> Next:
        asked = [seat for seat in game.seats if game.bills or any(each.partner == seat for each in game.proposals)]
        if not asked:
            return None

        game.begin(f"round {game.round}, answers")
        return Together(branches={seat: Answering(player=seat) for seat in asked}, occasion=_("Answers and votes"))

    @step
    def settle(self, game: Okima) -> None:
        game.reveal()
        count_the_votes(game)
        for place, proposal in enumerate(game.proposals):
            _settle(game, proposal, is_accepted=place in game.ballots.get(proposal.partner, Ballot()).accepted)

        game.proposals, game.ballots = [], {}


def _settle(game: Okima, proposal: Proposal, *, is_accepted: bool) -> None:
    proposer, partner, treaty = proposal.proposer, proposal.partner, proposal.treaty
    if proposal.bid:
        if is_accepted:
            game.empires[partner].lose(Resource.CULTURE, buy_off(proposal.bid))
            game.log(_("{player} pays to prevent the war with {other}.", player=partner, other=proposer))
        elif may_attack(game, proposer, partner):
            begin_war(game, proposer, partner, proposal.goals)
    elif not is_accepted:
        game.log(_("{player} refuses the offer of {other}.", player=partner, other=proposer))
    elif treaty is None:
        if war := led_wars(game, proposer).get(partner):
            make_peace(game, war, proposal.goals)
    else:
        price, empire = treaty_price(game, treaty)[Resource.CULTURE], game.empires[proposer]
        if may_conclude(game, proposer, partner, treaty.kind) and empire.holds(Resource.CULTURE) >= price:
            empire.lose(Resource.CULTURE, price)
            conclude(game, treaty)
        else:
            game.log(_("It can no longer be concluded or paid for: {treaty}.", treaty=treaty_in_words(treaty)))
