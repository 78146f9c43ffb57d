"""Agendas on what the players may build and keep, and on how they wage war."""

from data.ti4 import CardId, PlanetId, Pool, Trait, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next
from engine.core.question import Seat
from engine.ti4.archetypes.all_players import Cull, ExhaustsNextRound, Quota, discard_hands, everyone, those_who_voted
from engine.ti4.odds.models import Model
from engine.ti4.rules.agenda_cards import AGAINST, Agenda
from engine.ti4.rules.bombardment import MayBombard
from engine.ti4.rules.command_tokens import PoolLimit, add_token
from engine.ti4.rules.hits import MaySustain
from engine.ti4.rules.placement import Place, StructureLimit
from engine.ti4.rules.planets import value_of
from engine.ti4.rules.production import Terms
from engine.ti4.rules.technology import Prerequisites
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import Destroy
from engine.ti4.state import Game, Unit

LEFT_BY_ARMS_REDUCTION = {UnitKind.DREADNOUGHT: 2, UnitKind.CRUISER: 4}


def war_sun_technologies(game: Game) -> set[CardId]:
    return {card.id for card in game.box.technologies.values() if card.upgrades is UnitKind.WAR_SUN}


def infantry_on(game: Game, planet: PlanetId) -> list[Unit]:
    return [unit for unit in game.units_on(planet) if unit.kind is UnitKind.INFANTRY]


class FleetRegulations(Agenda):
    @modifies
    def cap_fleet_pools(self, game: Game, limit: PoolLimit) -> None:
        if limit.pool is Pool.FLEET:
            limit.most = min(limit.most, 4)

    def if_against(self, game: Game) -> Next:
        for seat in everyone(game):
            add_token(game, seat, Pool.FLEET)
        return None


class ArmsReduction(Agenda):
    def if_for(self, game: Game) -> Next:
        def surplus(seat: Seat, kind: UnitKind) -> Quota:
            ships = game.units_of(seat, kind)
            return Quota.of(ships, len(ships) - LEFT_BY_ARMS_REDUCTION[kind])

        quotas = {seat: [surplus(seat, kind) for kind in LEFT_BY_ARMS_REDUCTION] for seat in everyone(game)}
        return Cull(card=self.card, quotas=quotas)

    def if_against(self, game: Game) -> Next:
        ArmsRace(player=self.player).linger(game)
        return None


class ArmsRace(ExhaustsNextRound):
    card = ArmsReduction.card

    def strikes(self, game: Game, planet: PlanetId, owner: Seat) -> bool:
        return value_of(game, planet).specialty is not None


class ConventionsOfWar(Agenda):
    odds = Model.ASKED

    @modifies
    def spare_cultural_planets(self, game: Game, bombardment: MayBombard) -> None:
        if Trait.CULTURAL in value_of(game, bombardment.planet).traits:
            bombardment.forbid()

    def if_against(self, game: Game) -> Next:
        discard_hands(game, those_who_voted(game, AGAINST))
        return None


class HomelandDefenseAct(Agenda):
    @modifies
    def lift_the_limit(self, game: Game, limit: StructureLimit) -> None:
        if limit.kind is UnitKind.PDS:
            limit.per_planet = UnitKind.PDS.pieces

    def if_against(self, game: Game) -> Next:
        quotas = {seat: [Quota.of(game.units_of(seat, UnitKind.PDS), 1)] for seat in everyone(game)}
        return Cull(card=self.card, quotas=quotas)


class PublicizeWeaponSchematics(Agenda):
    odds = Model.ASKED

    def owners(self, game: Game) -> list[Seat]:
        cards = war_sun_technologies(game)
        return [seat for seat in everyone(game) if cards.intersection(game.players[seat].technologies)]

    @modifies
    def share_the_plans(self, game: Game, terms: Prerequisites) -> None:
        if terms.technology in war_sun_technologies(game) and self.owners(game):
            terms.waived += sum(game.box.technologies[terms.technology].prerequisites.values())

    @modifies
    def expose_the_flaw(self, game: Game, sustain: MaySustain) -> None:
        if sustain.unit.kind is UnitKind.WAR_SUN:
            sustain.forbid()

    def if_against(self, game: Game) -> Next:
        discard_hands(game, self.owners(game))
        return None


class RegulatedConscription(Agenda):
    @modifies
    def one_for_the_price_of_two(self, game: Game, terms: Terms) -> None:
        terms.per_cost = dict.fromkeys(terms.per_cost, 1)


class SwordsToPlowshares(Agenda):
    def if_for(self, game: Game) -> Next:
        # Every other one, from the first, is half of them rounded up.
        disbanded = {
            seat: [unit for planet in game.planets_of(seat) for unit in infantry_on(game, planet)[::2]]
            for seat in everyone(game)
        }
        return [
            Destroy(units=[unit for units in disbanded.values() for unit in units]),
            *(GainTradeGoods(player=seat, count=len(units)) for seat, units in disbanded.items()),
        ]

    def if_against(self, game: Game) -> Next:
        return [
            Place.on(game, seat, UnitKind.INFANTRY, planet)
            for seat in everyone(game)
            for planet in game.planets_of(seat)
        ]
