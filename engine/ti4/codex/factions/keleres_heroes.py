"""The three heroes of the Council Keleres. The home system decides which is played."""

from typing import Self

from data.ti4 import Box, CardId, Rule, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option, tidy
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti4.abilities import Ability, Stake, abilities_of
from engine.ti4.archetypes.fighting import is_engaged
from engine.ti4.leaders import Hero
from engine.ti4.odds.models import Model
from engine.ti4.rules.agenda_cards import outcomes
from engine.ti4.rules.agenda_phase import AgendaRevealed, Debate, Vote, may_add_votes
from engine.ti4.rules.command_tokens import GainTokens, fleet_limit
from engine.ti4.rules.decks import draw
from engine.ti4.rules.fine_points import fine_point
from engine.ti4.rules.placement import Place, can_supply
from engine.ti4.rules.pledges import VOTE
from engine.ti4.rules.roles import takes_fleet_pool
from engine.ti4.rules.sights import tell_of_cards_turned_up
from engine.ti4.rules.space_combat import SpaceCombatRound
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.state import Game
from engine.ti4.topics import Topic

CARDS_SOUGHT = 3
ESCORTS = 2
ARCHON_VOTES = 6


def is_an_action(box: Box, card: CardId) -> bool:
    return any(ACTION in kind.triggers() for kind in abilities_of(box, card))


class HarkaLeeds(Hero):
    window = ACTION

    @step
    def resolve(self, game: Game) -> Next:
        found: list[CardId] = []
        others: list[CardId] = []
        while len(found) < CARDS_SOUGHT and (turned := draw(game, game.action_deck)):
            (found if is_an_action(game.box, turned[0]) else others).extend(turned)

        game.action_deck.shuffle_in(game.reveal(), others)
        if others:
            tell_of_cards_turned_up(game, others)

        if found:
            game.players[self.player].action_cards += found
            game.hand_grows(self.player)
            game.log(_("{player} draws {cards}.", player=self.player, cards=found), cards=found)
        return None


class KuuasiAunJalatai(Hero):
    window = When(SpaceCombatRound)
    advice = Advice.ASK
    yields = Stake.SHIPS
    odds = Model.DECLINED

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return is_engaged(game, fight, self.player) and bool(game.planets_in(fight.system, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        system = game.within(SpaceCombatRound).system
        fleet = game.units_in(system, self.player)
        has_flagship = any(ship.kind is UnitKind.FLAGSHIP for ship in fleet)
        room = fleet_limit(game, self.player) - sum(takes_fleet_pool(game, ship) for ship in fleet) - (not has_flagship)

        kinds = [kind for kind in (UnitKind.CRUISER, UnitKind.DESTROYER) if can_supply(game, self.player, kind)]
        question = Allocate(
            seat=self.player,
            topic=CoreTopic.TARGET,
            about=(self.card,),
            prompt=_("Choose up to 2 ships that come with your flagship"),
            rule=Rule.ABILITIES,
            options=[Option(kind.value, kind, most=ESCORTS) for kind in kinds],
            most=ESCORTS,
            decline=_("Nothing"),
            suggestion=tidy({kind.value: max(0, min(ESCORTS, room)) for kind in kinds[:1]}),
        )
        ships = ({} if has_flagship else {UnitKind.FLAGSHIP: 1}) | self.ask(question)
        return [Place(player=self.player, kind=kind, system=system, count=count) for kind, count in ships.items()]


class OdlynnMyrr(Hero):
    """It pays once the agenda is over, whatever has become of it. Whoever casts no vote has abstained."""

    window = After(AgendaRevealed)
    advice = Advice.ASK
    lasts = Debate
    later = After(Debate)

    prediction: Public[str | None] = None

    @step
    def aim(self, game: Game) -> Next:
        possible = outcomes(game, game.within(Debate).card)
        self.prediction = self.choose(_("Predict the outcome that fewest will vote for"), possible[::-1])
        game.log(_("{player} predicts: {outcome}.", player=self.player, outcome=self.prediction))
        return None

    def follow_up(self, game: Game) -> Next:
        assert self.prediction
        debate = game.within(Debate)
        count = len(set(debate.polled) - set(debate.voters(self.prediction)))
        return [GainTradeGoods(player=self.player, count=count), GainTokens(player=self.player, count=count)]


class ArchonVotes(Ability):
    """They come with the player's own votes. To cast fewer is a fine point."""

    card = OdlynnMyrr.card
    window = After(Vote)
    precedes = True
    quiet = True

    @classmethod
    def copies(cls, game: Game) -> list[Self]:
        return [cls.shared(hero.player) for hero in OdlynnMyrr.in_force(game)]

    def applies(self, game: Game, vote: Vote) -> bool:
        return vote.player == self.player and may_add_votes(game, self.player)

    @step
    def resolve(self, game: Game) -> Next:
        question = Allocate(
            seat=self.player,
            topic=Topic.FINE_POINT,
            about=(self.card,),
            prompt=_("Take what {card} offers", card=self.card),
            rule=Rule.AGENDA_PHASE,
            options=[Option(VOTE, VOTE, most=ARCHON_VOTES)],
            decline=_("Do without"),
            suggestion={VOTE: ARCHON_VOTES},
        )
        if votes := fine_point(self, game, question).get(VOTE):
            game.within(Debate).add_votes(game, self.player, votes)
        return None
