"""Agendas about technology."""

from collections import Counter

from data.ti3 import CardId, Colour
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti3.archetypes.agendas import BindsIfAdopted, BindsIfRejected, Honour, Unwelcome, discard_one_each, everyone
from engine.ti3.base.strategy.technology import TECHNOLOGY
from engine.ti3.rules.action_cards import DiscardActionCards, DrawActionCards
from engine.ti3.rules.council import Agenda, Council
from engine.ti3.rules.status_phase import StatusPhase
from engine.ti3.rules.strategic_action import FollowTerms, StrategicAction, is_card
from engine.ti3.rules.technology import Credit, ResearchTerms, prices_for
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.sources import Aimed, Law
from engine.ti3.state import Game


class RegressiveRhetoric(Unwelcome):
    def rejected(self, game: Game) -> Next:
        return everyone(game, self.card, lambda seat: DiscardActionCards(player=seat, count=1))


class RegressiveRhetoricInForce(Law):
    card = RegressiveRhetoric.card
    window = After(StrategicAction)
    quiet = True

    def applies(self, game: Game, action: StrategicAction) -> bool:
        return is_card(game, action.card, TECHNOLOGY) and not action.exclusive

    @step
    def resolve(self, game: Game) -> Next:
        action = game.within(StrategicAction)
        idle = [seat for seat in game.others(action.player) if seat not in action.followers]
        return [DrawActionCards(player=seat, count=1) for seat in idle]

    @modifies
    def tax(self, game: Game, terms: ResearchTerms) -> None:
        terms.surcharge += 2


class ResearchGrant(BindsIfRejected):
    @modifies
    def ban(self, game: Game, terms: ResearchTerms) -> None:
        if terms.technology.colour is Colour.YELLOW:
            terms.forbidden = True


class ResearchGrantInForce(Law):
    card = ResearchGrant.card

    @modifies
    def widen(self, game: Game, credit: Credit) -> None:
        credit.amount = max(credit.amount, 1)


class ScienceCommunitySpeaker(Honour):
    pass


class ScienceCommunitySpeakerInOffice(Law):
    card = ScienceCommunitySpeaker.card

    @modifies
    def follow_for_free(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.player and is_card(game, terms.card, TECHNOLOGY):
            terms.counters = 0

    @modifies
    def discount(self, game: Game, terms: ResearchTerms) -> None:
        if terms.player == self.player:
            terms.discount += 1


class SubsidizedStudies(Agenda):
    @classmethod
    def candidates(cls, game: Game) -> list[str]:
        return [colour.value for colour in Colour]

    @classmethod
    def favourite(cls, game: Game, seat: Seat) -> list[str]:
        """The colour that they have the most to choose from in."""
        colours = Counter(game.box.technologies[card].colour for card in prices_for(game, seat, 0))
        return [colour.value for colour, _count in colours.most_common(1) if colour]


class SubsidizedStudiesInForce(Law):
    card = SubsidizedStudies.card

    @modifies
    def steer(self, game: Game, terms: ResearchTerms) -> None:
        if terms.technology.colour in self.enacted(game).elected:
            terms.discount += 3
        else:
            terms.surcharge += 2


class TechnologyBuyBack(BindsIfRejected):
    @modifies
    def ban(self, game: Game, terms: ResearchTerms) -> None:
        terms.forbidden = True


class TechnologyBuyBackInForce(Aimed, Law):
    card = TechnologyBuyBack.card
    window = When(StatusPhase)
    for_each_player = True
    optional = True
    advice = Advice.NOT_NOW
    prompt = _("Choose a technology")

    def targets(self, game: Game) -> list[CardId]:
        owned = game.players[self.player].technologies
        needed: set[CardId] = set()
        for card in map(game.box.technologies.__getitem__, owned):
            supports = [each for each in card.needs if each in owned]
            needed |= set() if card.either and len(supports) > 1 else set(supports)

        return [card for card in owned if card not in needed]

    def affect(self, game: Game, technology: CardId) -> Next:
        game.players[self.player].technologies.remove(technology)
        game.log(_("{player} discards {cards}.", player=self.player, cards=[technology]))
        return GainTradeGoods(player=self.player, count=6)


class TechnologyInvestigationCommittee(BindsIfAdopted):
    def rejected(self, game: Game) -> Next:
        discard_one_each(game)
        return [Council(player=game.within(Council).player) for _agenda in range(2)]

    @modifies
    def ban(self, game: Game, terms: ResearchTerms) -> None:
        if terms.is_bought:
            terms.forbidden = True


class TechnologyTariffs(BindsIfRejected, Unwelcome):
    @modifies
    def ban(self, game: Game, terms: ResearchTerms) -> None:
        if terms.technology.colour is Colour.GREEN:
            terms.forbidden = True


class TechnologyTariffsInForce(Law):
    card = TechnologyTariffs.card

    @modifies
    def tax(self, game: Game, terms: ResearchTerms) -> None:
        if terms.technology.colour is Colour.RED:
            terms.surcharge += 4
