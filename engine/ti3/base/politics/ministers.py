"""Offices and disgraces that the council gives to a player."""

from data.ti3 import Rule, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti3.archetypes.agendas import Honour, Penalty
from engine.ti3.base.actions.invasions import is_settled
from engine.ti3.base.politics.planets import is_foreign
from engine.ti3.base.strategy.imperial import IMPERIAL
from engine.ti3.rules.action_cards import discard
from engine.ti3.rules.action_phase import ActionPhase
from engine.ti3.rules.aside import ANY_TIME
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.casualties import Casualties
from engine.ti3.rules.council import Abolition, AgendaVote
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.exhaustion import exhaust
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.invasion import Invasion
from engine.ti3.rules.landings import MayLand
from engine.ti3.rules.production import Production
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.rules.status_phase import Allowance, RefreshPlanets
from engine.ti3.rules.strategic_action import is_card
from engine.ti3.rules.strategy_phase import MayPick, Pick, TakeStrategyCard
from engine.ti3.rules.trade import partners_of
from engine.ti3.rules.trade_goods import GainTradeGoods, GiveTradeGoods
from engine.ti3.rules.units import TROOPS, Groups, of_kind, still_there, troops_on
from engine.ti3.rules.voting import FOR, VotingPower
from engine.ti3.sources import Law
from engine.ti3.state import MECATOL_REX, Game, Unit


class CouncilElder(Honour):
    pass


class CouncilElderInOffice(Law):
    card = CouncilElder.card
    window = When(AgendaVote)
    lasts = AgendaVote
    optional = True
    advice = Advice.ASK

    def applies(self, game: Game, vote: AgendaVote) -> bool:
        return bool(candidates := vote.candidates(game)) and FOR not in candidates

    @step
    def resolve(self, game: Game) -> Next:
        return Abolition(card=self.card)

    @modifies
    def overrule(self, game: Game, power: VotingPower) -> None:
        if power.player != self.player:
            power.barred = True


class CouncilsCensure(Penalty):
    refers_to = IMPERIAL


class CouncilsCensureInForce(Law):
    card = CouncilsCensure.card
    window = When(TakeStrategyCard)
    precedes = True
    strategy_counters = 2

    def applies(self, game: Game, taking: TakeStrategyCard) -> bool:
        return (game.find(Pick) or taking).player == self.player and is_card(game, taking.card, IMPERIAL)

    @modifies
    def bar(self, game: Game, pick: MayPick) -> None:
        if pick.player == self.player and is_card(game, pick.card, IMPERIAL) and not self.is_affordable(game):
            pick.forbid()


class CrownOfThalnos(Honour):
    pass


class CrownOfThalnosInForce(Law):
    card = CrownOfThalnos.card

    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.unit.kind in TROOPS:
            power.bonus += 1


class MinisterOfCommerce(Honour):
    pass


class MinisterOfCommerceInOffice(Law):
    card = MinisterOfCommerce.card
    window = When(RefreshPlanets)

    def applies(self, game: Game, event: RefreshPlanets) -> bool:
        return bool(game.agreements)

    @step
    def resolve(self, game: Game) -> Next:
        traders = [seat for seat in game.others(self.player) if partners_of(game, seat)]
        return [GiveTradeGoods(player=seat, receiver=self.player, count=1) for seat in traders]


class MinisterOfExploration(Honour):
    pass


class MinisterOfExplorationInOffice(Law):
    card = MinisterOfExploration.card
    window = After(Invasion)

    def applies(self, game: Game, invasion: Invasion) -> bool:
        return invasion.attacker != self.player and is_settled(invasion)

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=1)


class MinisterOfInternalSecurity(Honour):
    pass


class MinisterOfInternalSecurityInOffice(Law):
    card = MinisterOfInternalSecurity.card
    window = (ANY_TIME, When(Invasion))
    optional = True
    advice = Advice.ASK

    def applies(self, game: Game, event: Procedure) -> bool:
        if isinstance(event, Invasion) and (event.planet != MECATOL_REX or self.player not in event.sides):
            return False

        return bool(self._troops(game))

    @step
    def resolve(self, game: Game) -> Next:
        groups = Groups(game, self._troops(game))
        question = Allocate(
            seat=self.player,
            topic=CoreTopic.TARGET,
            prompt=_("Destroy up to {most} troops on {planet}", most=4, planet=MECATOL_REX),
            rule=Rule.COUNCIL,
            options=groups.options(),
            most=4,
            suggestion={name: min(4, len(troops)) for name, troops in list(groups.items())[:1]},
        )
        return [Abolition(card=self.card), *destroy(groups.take(self.ask(question)), by=self.player)]

    def _troops(self, game: Game) -> list[Unit]:
        return [unit for unit in troops_on(game, MECATOL_REX) if unit.owner != self.player]


class MinisterOfPolicy(Honour):
    pass


class MinisterOfPolicyInOffice(Law):
    card = MinisterOfPolicy.card

    @modifies
    def draw_more(self, game: Game, allowance: Allowance) -> None:
        if allowance.player == self.player:
            allowance.action_cards += 1


class MinisterOfWar(Honour):
    pass


class MinisterOfWarInOffice(Law):
    card = MinisterOfWar.card
    window = When(SpaceBattle)
    optional = True
    advice = Advice.ASK
    strategy_counters = 1

    def applies(self, game: Game, battle: SpaceBattle) -> bool:
        return self.player in battle.sides and battle.is_contested(game)

    @step
    def resolve(self, game: Game) -> Next:
        battle = game.within(SpaceBattle)
        opponent = battle.opponent_of(self.player)
        assert opponent
        return Casualties(player=opponent, by=self.player, hits=1, cause=Cause.ABILITY, system=battle.system)


class OfficialSanction(Penalty):
    lasts = GameRound

    @modifies
    def keep_off(self, game: Game, landing: MayLand) -> None:
        if landing.player == self.elected and is_foreign(game, landing):
            landing.forbid()


class ProphecyOfIxth(Honour):
    pass


class ProphecyOfIxthInForce(Law):
    """From the round after the vote, it is lost in any round in which its owner builds too few fighters."""

    card = ProphecyOfIxth.card
    window = After(ActionPhase)
    quiet = True

    def applies(self, game: Game, phase: ActionPhase) -> bool:
        built = sum(each.fighters for each in FightersOfIxth.in_force(game) if each.player == self.player)
        return game.round > self.enacted(game).since and built < 2

    @step
    def resolve(self, game: Game) -> Next:
        return Abolition(card=self.card)

    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.unit.kind is UnitKind.FIGHTER:
            power.bonus += 1


class FightersOfIxth(Law):
    """Keeps count of them for the round."""

    card = ProphecyOfIxth.card
    window = After(Production)
    lasts = GameRound
    quiet = True

    fighters: int = 0

    def applies(self, game: Game, production: Production) -> bool:
        return production.player == self.player and bool(production.built)

    @step
    def aim(self, game: Game) -> None:
        self.fighters = len(of_kind(still_there(game, game.within(Production).built), UnitKind.FIGHTER))


class PublicExecution(Penalty):
    lasts = GameRound

    def adopted(self, game: Game) -> None:
        game.reveal()
        discard(game, self.elected, game.players[self.elected].action_cards)
        exhaust(game, game.planets_of(self.elected))

    @modifies
    def weaken(self, game: Game, power: Firepower) -> None:
        if power.player == self.elected:
            power.bonus -= 1
