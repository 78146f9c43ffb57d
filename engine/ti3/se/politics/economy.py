"""Agendas about trade, technology and cards."""

from pydantic import Field

from data.ti3 import RACES, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Option, Seat
from engine.core.text import _
from engine.ti3.archetypes.agendas import BindsIfRejected, FreeTechnology, LawForAll, everyone, give_up
from engine.ti3.base.actions.economy import break_all_agreements
from engine.ti3.base.politics.fleets import wormhole_systems
from engine.ti3.base.politics.trade import all_gain_goods, all_lose_goods
from engine.ti3.base.strategy.political import POLITICAL
from engine.ti3.base.strategy.trade import TRADE
from engine.ti3.rules.action_cards import DrawActionCards, discard
from engine.ti3.rules.card_dice import roll_for
from engine.ti3.rules.command_counters import GainCommandCounters
from engine.ti3.rules.council import Agenda, Council
from engine.ti3.rules.exhaustion import ExhaustPlanets
from engine.ti3.rules.geography import controls
from engine.ti3.rules.limits import Corrections
from engine.ti3.rules.strategic_action import StrategicAction, StrategyAbility, is_card
from engine.ti3.rules.strategy_phase import Pick, TakeStrategyCard
from engine.ti3.rules.technology import GainTechnology
from engine.ti3.rules.trade import Income, partners_of
from engine.ti3.rules.trade_goods import TRADE_GOOD, GainTradeGoods, LoseTradeGoods
from engine.ti3.rules.units import of_kind
from engine.ti3.sources import Law
from engine.ti3.state import Game, Unit
from engine.ti3.timing import order_of_play
from engine.ti3.topics import Topic


class ClassStruggle(Agenda):
    def rejected(self, game: Game) -> None:
        all_lose_goods(game, 2)


class CommonPot(Law):
    """Collects what the Trade card would pay."""

    card = ClassStruggle.card
    window = When(StrategicAction)
    lasts = StrategicAction
    later = When(GainTradeGoods)
    quiet = True

    claims: dict[Seat, int] = Field(default_factory=dict)

    def applies(self, game: Game, action: StrategicAction) -> bool:
        return is_card(game, action.card, TRADE)

    def follows_up(self, game: Game, gain: GainTradeGoods) -> bool:
        return gain.count > 0 and game.find(StrategyAbility) is not None

    def follow_up(self, game: Game) -> None:
        gain, (pot,) = game.within(GainTradeGoods), self.in_force(game)
        pot.claims = {**pot.claims, gain.player: pot.claims.get(gain.player, 0) + gain.count}
        game.log(_("{goods} for {player} go into the common pot.", goods={TRADE_GOOD: gain.count}, player=gain.player))
        gain.count = 0


class ShareOut(Law):
    card = ClassStruggle.card
    window = After(StrategicAction)
    quiet = True

    def applies(self, game: Game, action: StrategicAction) -> bool:
        return any(pot.claims for pot in CommonPot.in_force(game))

    @step
    def resolve(self, game: Game) -> Next:
        claims = CommonPot.in_force(game)[0].claims
        return all_gain_goods(claims, sum(claims.values()) // len(claims))


class DiversifiedIncome(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return 0 < game.players[seat].trade_goods <= len(game.planets_of(seat))

    def rejected(self, game: Game) -> Next:
        return all_gain_goods([seat for seat in order_of_play(game) if not game.players[seat].trade_goods], 3)


class DiversifiedIncomeInForce(Law):
    """Its window is there so that the limit is kept as soon as goods come in."""

    card = DiversifiedIncome.card
    window = After(GainTradeGoods)
    quiet = True

    @modifies
    def cap(self, game: Game, corrections: Corrections) -> None:
        excess = {seat: game.players[seat].trade_goods - len(game.planets_of(seat)) for seat in game.seats}
        corrections.due += [LoseTradeGoods(player=seat, count=count) for seat, count in excess.items() if count > 0]


class IntergalacticCommerce(BindsIfRejected):
    def adopted(self, game: Game) -> Next:
        systems = wormhole_systems(game)
        held = {seat: sum(controls(game, seat, system) for system in systems) for seat in order_of_play(game)}
        return [GainTradeGoods(player=seat, count=3 * count) for seat, count in held.items() if count]

    @modifies
    def devalue(self, game: Game, income: Income) -> None:
        income.contracts = [1] * len(income.contracts)


class PoliticalFocus(Agenda):
    refers_to = POLITICAL

    def rejected(self, game: Game) -> Next:
        return Council(player=game.within(Council).player)


class PoliticalFocusInForce(LawForAll):
    card = PoliticalFocus.card
    window = After(TakeStrategyCard)

    def applies(self, game: Game, taken: TakeStrategyCard) -> bool:
        return (game.find(Pick) or taken).player == self.player and is_card(game, taken.card, POLITICAL)

    @step
    def resolve(self, game: Game) -> Next:
        rewards: dict[str, tuple[int, Procedure]] = {
            TRADE_GOOD: (2, GainTradeGoods(player=self.player, count=2)),
            "command_counter": (1, GainCommandCounters(player=self.player, count=1)),
        }
        options = [
            Option(name, name, _("Take {cards}", cards={name: count})) for name, (count, _deed) in rewards.items()
        ]
        return rewards[self.choose_option(_("Choose one"), options, topic=Topic.MODE)][1]


class SharingOfTechnology(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return bool(partners_of(game, seat))

    def adopted(self, game: Game) -> Next:
        def share(seat: Seat) -> Procedure:
            known = [card for partner in partners_of(game, seat) for card in game.players[partner].technologies]
            return FreeTechnology(player=seat, among=known, needs_prerequisites=False)

        return everyone(game, self.card, share)

    def rejected(self, game: Game) -> None:
        break_all_agreements(game)


class TechnologicalJihad(Agenda):
    def rejected(self, game: Game) -> Next:
        def penance(seat: Seat) -> Procedure:
            return ExhaustPlanets(
                player=seat, count=len(set(game.players[seat].technologies) - set(RACES[seat].technologies))
            )

        return everyone(game, self.card, penance)


class TechnologicalJihadInForce(LawForAll):
    card = TechnologicalJihad.card
    window = After(GainTechnology)

    def applies(self, game: Game, gain: GainTechnology) -> bool:
        return gain.player == self.player and bool(self._ships(game))

    @step
    def resolve(self, game: Game) -> Next:
        return give_up(self.player, self._ships(game), 1) if roll_for(game, self.player, self.card)[0] >= 9 else None

    def _ships(self, game: Game) -> list[Unit]:
        return of_kind(game.units_of(self.player), UnitKind.DESTROYER, UnitKind.CRUISER)


class UnconventionalMeasures(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return bool(game.players[seat].action_cards)

    def adopted(self, game: Game) -> Next:
        return [DrawActionCards(player=seat, count=1) for seat in order_of_play(game)]

    def rejected(self, game: Game) -> None:
        game.reveal()
        for seat in order_of_play(game):
            discard(game, seat, game.players[seat].action_cards)
