"""The leaders and the mech of the Emirates of Hacan."""

from data.ti4 import Phase, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option, Seat
from engine.core.text import _
from engine.ti4.abilities import Ability
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.agenda_phase import Debate, Vote, may_add_votes
from engine.ti4.rules.any_time import AnyTime
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.exploration import Exploring
from engine.ti4.rules.placement import has_room
from engine.ti4.rules.production import Produce, Terms
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.relocation import relocate
from engine.ti4.rules.routes import rolls_to_leave
from engine.ti4.rules.trade_goods import (
    COMMODITY,
    TRADE_GOOD,
    Replenish,
    gain_commodities,
    room_for_commodities,
    spend_trade_goods,
    spendable_goods,
)
from engine.ti4.rules.transactions import Dealings, Transaction
from engine.ti4.rules.transport import survives_rift
from engine.ti4.rules.units import lose
from engine.ti4.sources import UnitAbility
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

CARTHS_COMMODITIES = 2
VOTES_PER_TRADE_GOOD = 2


class CarthOfGoldenSands(Agent):
    """Its player uses it unasked, and is reminded of it as their own turn begins."""

    window = (When(AnyTime), When(Turn))

    def applies(self, game: Game, moment: AnyTime | Turn) -> bool:
        if isinstance(moment, Turn):
            return moment.player == self.player and room_for_commodities(game, self.player) > 0

        return game.phase is Phase.ACTION and not any(isinstance(each, Ability | Exploring) for each in game.stack)

    @step
    def resolve(self, game: Game) -> Next:
        count = min(CARTHS_COMMODITIES, room_for_commodities(game, self.player))
        options = [Option(COMMODITY, self.player, _("Gain {goods}", goods={COMMODITY: count}))] if count else []
        others = game.others(self.player)
        options += [Option(seat, seat, _("{player} replenishes commodities", player=seat)) for seat in others]

        favoured = self.choose_option(_("Choose who gets commodities"), options, topic=Topic.REWARD)
        if favoured != self.player:
            return Replenish(player=favoured)

        gain_commodities(game, self.player, count)
        return None


class GilaTheSilvertongue(Commander):
    window = After(Vote)
    optional = True
    unlocks_at = 10

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return game.players[player].trade_goods

    def applies(self, game: Game, vote: Vote) -> bool:
        return (
            vote.player == self.player and spendable_goods(game, self.player) > 0 and may_add_votes(game, self.player)
        )

    @step
    def resolve(self, game: Game) -> Next:
        debate, goods = game.within(Debate), spendable_goods(game, self.player)
        behind = max(debate.tally.values()) - debate.tally[debate.ballots[self.player].outcome]
        question = Allocate(
            seat=self.player,
            topic=Topic.BRIBE,
            prompt=_("Spend trade goods for two votes each"),
            rule=Rule.AGENDA_PHASE,
            options=[Option(TRADE_GOOD, TRADE_GOOD, most=goods)] if goods else [],
            decline=_("Spend nothing"),
            suggestion={TRADE_GOOD: behind // VOTES_PER_TRADE_GOOD + 1},
        )
        if spent := sum(self.ask(question).values()):
            spend_trade_goods(game, self.player, spent)
            debate.add_votes(game, self.player, VOTES_PER_TRADE_GOOD * spent)
        return None


class HarrughGefhara(Hero):
    window = When(Produce)
    lasts = Produce

    def applies(self, game: Game, production: Produce) -> bool:
        return production.player == self.player and production.uses_production

    @modifies
    def foot_the_bill(self, game: Game, terms: Terms) -> None:
        if terms.production.player == self.player and terms.production.uses_production:
            terms.free.update(UnitKind)


class PrideOfKenara(UnitAbility):
    """The units move as the planet changes hands, structures too."""

    window = When(GainControl)

    def quiet_planets(self, game: Game) -> list[PlanetId]:
        """The player's planets on which nobody else has landed."""
        invaded = {unit.planet for unit in game.units.values() if unit.owner != self.player}
        return [planet for planet in game.planets_of(self.player) if planet not in invaded]

    def refuges(self, game: Game, planet: PlanetId) -> list[PlanetId]:
        others = (other for other in self.quiet_planets(game) if other != planet)
        return [other for other in others if has_room(game, self.player, UnitKind.MECH, other)]

    @modifies
    def put_up_for_sale(self, game: Game, dealings: Dealings) -> None:
        guarded = {mech.planet for mech in self.units(game)} if self.player in dealings.parties else ()
        if guarded and not game.find(Combat):
            planets = (planet for planet in self.quiet_planets(game) if planet in guarded)
            dealings.planets += [planet for planet in planets if self.refuges(game, planet)]

    def on_sale(self, game: Game) -> list[PlanetId]:
        deal = game.find(Transaction)
        return [planet for goods in deal.offer.sides.values() for planet in goods.planets] if deal else []

    def applies(self, game: Game, gain: GainControl) -> bool:
        return gain.planet in self.on_sale(game) and any(mech.planet == gain.planet for mech in self.units(game))

    @step
    def resolve(self, game: Game) -> Next:
        planet = game.within(GainControl).planet
        units = game.units_on(planet, self.player)
        refuges = [refuge for refuge in self.refuges(game, planet) if refuge not in self.on_sale(game)]
        if not refuges:
            lose(game, units, card_at_work(game))
            return None

        refuge = self.choose(_("Choose where your units go"), refuges, topic=Topic.DESTINATION)
        relocate(game, self._past_any_rift(game, units, refuge), refuge)
        return None

    def _past_any_rift(self, game: Game, units: list[Unit], refuge: PlanetId) -> list[Unit]:
        origin = units[0].system
        if game.planets[refuge].system == origin or not rolls_to_leave(game, self.player, origin):
            return units

        swallowed = [unit for unit in units if not survives_rift(game, unit)]
        lose(game, swallowed, _("gravity rift"))
        return [unit for unit in units if unit not in swallowed]
