"""Agendas on the council itself, on its members, and on the strategy cards."""

from pydantic import Field

from data.ti4 import CardId, Elect, PlanetId, Rule
from engine.core.abilities.ability import MayUse
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _, _n
from engine.core.visibility import Public
from engine.ti4.abilities import Ability
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.archetypes.all_players import at_once, everyone, those_who_voted
from engine.ti4.base.cards.agendas.constitution import Protests, RepresentativeGovernment
from engine.ti4.rules.agenda_cards import AGAINST, ELECTIONS, Agenda, Election, agenda_of
from engine.ti4.rules.agenda_phase import AgendaPhase, Debate, MayVote, OutcomeStands, ReadiesAllPlanets, Resolution
from engine.ti4.rules.decks import draw
from engine.ti4.rules.laws import KeepsPoint
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.objectives import DrawSecrets, KeepsSecrets
from engine.ti4.rules.planets import exhausted_planets, ready, worth
from engine.ti4.rules.sights import tell_of_agendas
from engine.ti4.rules.strategic_action import FOLLOW, SECONDARIES
from engine.ti4.rules.strategy_phase import Recipients, is_due_a_card
from engine.ti4.rules.victory import gain_points
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game
from engine.ti4.topics import Topic

PLANETS_READIED = 3


class OneVoteEach(RepresentativeGovernment):
    card = RepresentativeGovernment.card

    @modifies
    def no_further_votes(self, game: Game, suffrage: MayVote) -> None:
        suffrage.may_add = False

    def if_against(self, game: Game) -> Next:
        RenewedProtests(player=self.player, against=those_who_voted(game, AGAINST)).linger(game)
        return None


class RenewedProtests(Protests):
    card = RepresentativeGovernment.card


class ChecksAndBalances(Agenda):
    @modifies
    def choose_for_another(self, game: Game, recipients: Recipients) -> None:
        others = [other for other in game.others(recipients.player) if is_due_a_card(game, other)]
        recipients.seats = others or recipients.seats

    def if_against(self, game: Game) -> Next:
        Austerity(player=self.player).linger(game)
        return None


class Austerity(Ability):
    card = ChecksAndBalances.card
    lasts = AgendaPhase
    later = After(AgendaPhase)

    @modifies
    def keep_exhausted(self, game: Game, readying: ReadiesAllPlanets) -> None:
        readying.forbid()

    def follow_up(self, game: Game) -> Next:
        return at_once(self.card, {seat: ReadyFewPlanets(player=seat) for seat in everyone(game)})


class ReadyFewPlanets(Procedure):
    player: Seat
    planets: list[PlanetId] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> Next:
        planets = best_first(exhausted_planets(game, self.player), lambda planet: worth(game, planet))
        count = min(PLANETS_READIED, len(planets))

        question = Choose(
            seat=self.player,
            topic=Topic.READY_PLANETS,
            prompt=_n("Ready {count} planet", "Ready {count} planets", count),
            rule=Rule.EXHAUSTED,
            options=named(planets),
            least=count,
            most=count,
        )
        self.planets = list(self.ask(question))
        return None

    @step
    def turn_over(self, game: Game) -> Next:
        ready(game, self.planets)
        return None


class CovertLegislation(Agenda):
    """It is never resolved itself: the hidden agenda takes its place."""

    @classmethod
    def can_be_debated(cls, game: Game) -> bool:
        return bool(game.agenda_deck.cards or game.agenda_deck.discards)

    def when_revealed(self, game: Game) -> Procedure | None:
        return BackRoom(player=self.player)


class BackRoom(Ability):
    """The hidden agenda waits under the deck, where nothing draws it, and the speaker is looking at it."""

    card = CovertLegislation.card
    lasts = Debate
    later = After(OutcomeStands)

    elect: Public[Elect] = Elect.HIDDEN_AGENDA

    def pay(self, game: Game) -> None:
        (agenda,) = draw(game, game.agenda_deck, 1, self.player)
        game.agenda_deck.cards.append(agenda)
        game.players[self.player].looking_at = [agenda]
        tell_of_agendas(game, self.player, [agenda])

    @step
    def aim(self, game: Game) -> Next:
        (agenda,) = game.players[self.player].looking_at
        game.reveal()
        if not agenda_of(game.box, agenda).can_be_debated(game):
            self.expire(game)
            game.within(Debate).replace(game)
            self.abandon()
            return None

        self.elect = game.box.agendas[agenda].elect
        game.log(_("{player} draws a hidden agenda. {ballot}", player=self.player, ballot=ELECTIONS[self.elect]))
        return None

    @modifies
    def read_out(self, game: Game, ballot: Election) -> None:
        if ballot.card == self.card:
            ballot.elect = self.elect

    def follow_up(self, game: Game) -> Next:
        game.agenda_deck.discards.append(self.card)
        game.within(Debate).card = game.within(Resolution).card = self._uncover(game)
        return None

    def expire(self, game: Game) -> None:
        if game.players[self.player].looking_at:
            game.agenda_deck.discards.append(self._uncover(game))

    def _uncover(self, game: Game) -> CardId:
        game.reveal()
        agenda = game.players[self.player].looking_at.pop()
        game.agenda_deck.cards.remove(agenda)

        game.log(_("The hidden agenda is {card}.", card=agenda), cards=[agenda])
        return agenda


class GalacticCrisisPact(Agenda):
    def if_elected(self, game: Game, card: CardId) -> Next:
        return at_once(self.card, {seat: FollowInCrisis(player=seat, card=card) for seat in everyone(game)})


class FollowInCrisis(Procedure):
    player: Seat
    card: Public[CardId]

    @step
    def decide(self, game: Game) -> Next:
        secondary = SECONDARIES[game.box.printing(self.card)](player=self.player)
        follows = self.ask(
            Choose(
                seat=self.player,
                topic=Topic.REWARD,
                about=(self.card,),
                prompt=_("Follow {card} without spending a strategy token?", card=self.card),
                rule=Rule.STRATEGIC_ACTION,
                options=[Option(FOLLOW, FOLLOW, _("Follow"))] if secondary.is_possible(game) else [],
                decline=_("Do not follow"),
                suggestion={FOLLOW: 1},
            )
        )
        if not follows:
            self.finish()

        return None

    @step
    def follow(self, game: Game) -> Next:
        game.log(_("{player} follows {card}.", player=self.player, card=self.card))
        return [SECONDARIES[game.box.printing(self.card)](player=self.player), KeepLimits()]


class PoliticalCensure(Agenda):
    def if_elected(self, game: Game, elected: Seat) -> Next:
        gain_points(game, elected)
        return None

    @modifies
    def tie_hands(self, game: Game, use: MayUse) -> None:
        if use.ability.player == self.player and isinstance(use.ability, ActionCard):
            use.forbid()

    @modifies
    def take_the_point_along(self, game: Game, keeping: KeepsPoint) -> None:
        if keeping.law == self.card:
            keeping.forbid()


class SearchWarrant(Agenda):
    def if_elected(self, game: Game, elected: Seat) -> Next:
        return DrawSecrets(player=elected, count=2)

    @modifies
    def lay_open(self, game: Game, secrecy: KeepsSecrets) -> None:
        if secrecy.player == self.player:
            secrecy.forbid()
