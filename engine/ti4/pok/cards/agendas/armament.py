"""Agendas on command tokens, mechs and research."""

from collections import Counter
from typing import ClassVar

from pydantic import Field

from data.ti4 import Pool, Rule, UnitKind, UnitSheet, Wormhole
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Option, Seat, named
from engine.core.text import _
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.archetypes.all_players import at_once, everyone, those_who_voted
from engine.ti4.odds.models import Model
from engine.ti4.rules.adjacency import BASIC_WORMHOLES, Chart
from engine.ti4.rules.agenda_cards import FOR, Agenda
from engine.ti4.rules.command_tokens import LoseFleetTokens, discard_token, fleet_tokens, log_pools, spare_tokens
from engine.ti4.rules.geography import is_nexus
from engine.ti4.rules.limits import ShrinkFleetPool
from engine.ti4.rules.placement import Place, PlaceOnPlanet
from engine.ti4.rules.relics import GainRelic
from engine.ti4.rules.technology import GainTechnology, technology_deck
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import SheetInUse, lose
from engine.ti4.sources import HasPrintedText
from engine.ti4.state import MECATOL_REX, Game
from engine.ti4.topics import Topic

STANDARD_POOLS = {Pool.TACTIC: 3, Pool.FLEET: 3, Pool.STRATEGY: 2}


class ArmedForcesStandardization(Agenda):
    def if_elected(self, game: Game, elected: Seat) -> Next:
        return Standardize(player=elected)


class Standardize(Procedure):
    player: Seat

    @step
    def give_up_excess(self, game: Game) -> Next:
        """Where the fleet pool holds tokens of others, it matters which go."""
        is_mixed = bool(game.players[self.player].foreign_tokens)
        if not is_mixed or fleet_tokens(game, self.player) <= STANDARD_POOLS[Pool.FLEET]:
            return None

        self.go_to(self.give_up_excess)
        return ShrinkFleetPool(player=self.player)

    @step
    def set_pools(self, game: Game) -> Next:
        sheet = game.players[self.player]
        own = STANDARD_POOLS | {Pool.FLEET: STANDARD_POOLS[Pool.FLEET] - len(sheet.foreign_tokens)}
        for pool, standard in own.items():
            sheet.tokens[pool] = min(sheet.tokens[pool], standard)

        for pool, standard in own.items():
            sheet.tokens[pool] += min(standard - sheet.tokens[pool], spare_tokens(game, self.player))

        log_pools(game, self.player)
        return None


class ClandestineOperations(Agenda):
    def if_for(self, game: Game) -> Next:
        return at_once(self.card, {seat: LoseTokens(player=seat, count=2) for seat in everyone(game)})

    def if_against(self, game: Game) -> Next:
        return LoseFleetTokens(players=list(everyone(game)))


class LoseTokens(Procedure):
    player: Seat
    count: int
    pools: dict[Pool, int] = Field(default_factory=dict)

    @step
    def choose(self, game: Game) -> Next:
        tokens = game.players[self.player].tokens
        count = min(self.count, sum(tokens.values()))
        pools = [pool for pool in (Pool.STRATEGY, Pool.TACTIC, Pool.FLEET) if tokens[pool]]

        self.pools = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.GIVE_UP_TOKEN,
                prompt=_("Give up {tokens}", tokens={"command_token": count}),
                rule=Rule.COMMAND_TOKENS,
                options=[Option(pool.value, pool, most=min(count, tokens[pool])) for pool in pools],
                least=count,
                most=count,
            )
        )
        return None

    @step
    def give_up(self, game: Game) -> Next:
        for pool in Counter(self.pools).elements():
            discard_token(game, self.player, pool)

        return None


class ArticlesOfWar(Agenda):
    odds = Model.ASKED

    unit_abilities: ClassVar[tuple[str, ...]] = (
        "barrage",
        "bombardment",
        "space_cannon",
        "planetary_shield",
        "production",
    )

    @modifies
    def blank_the_text(self, game: Game, text: HasPrintedText) -> None:
        if text.sheet.kind is UnitKind.MECH:
            text.forbid()

    @modifies
    def disarm(self, game: Game, in_use: SheetInUse) -> None:
        sheet = in_use.sheet
        if sheet.kind is UnitKind.MECH and (lost := [name for name in self.unit_abilities if getattr(sheet, name)]):
            in_use.sheet = sheet.model_copy(update={name: UnitSheet.model_fields[name].default for name in lost})

    def if_against(self, game: Game) -> Next:
        return [GainTradeGoods(player=seat, count=3) for seat in those_who_voted(game, FOR)]


class RearmamentAgreement(Agenda):
    def if_for(self, game: Game) -> Next:
        placing: dict[Seat, Procedure] = {
            seat: PlaceOnPlanet(player=seat, kind=UnitKind.MECH, among=game.planets_in(game.players[seat].home))
            for seat in everyone(game)
        }
        return at_once(self.card, placing)

    def if_against(self, game: Game) -> Next:
        mechs = [mech for seat in everyone(game) for mech in game.units_of(seat, UnitKind.MECH)]
        lose(game, mechs, _("{card}", card=self.card))
        return [Place(player=m.owner, kind=UnitKind.INFANTRY, system=m.system, planet=m.planet) for m in mechs]


class ResearchGrantReallocation(Agenda):
    def if_elected(self, game: Game, elected: Seat) -> Next:
        return SpendGrant(player=elected)


class SpendGrant(Procedure):
    player: Seat
    tokens: int = 0

    @step
    def gain(self, game: Game) -> Next:
        """The suggestion is the best technology that leaves a fleet pool of two."""
        prices = {
            card: sum(game.box.technologies[card].prerequisites.values()) for card in technology_deck(game, self.player)
        }
        spare = game.players[self.player].tokens[Pool.FLEET] - 2
        cards = best_first(prices, lambda card: prices[card] if prices[card] <= spare else -prices[card])

        technology = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.TAKE_TECHNOLOGY,
                prompt=_("Gain a technology. Each of its prerequisites costs a fleet token"),
                rule=Rule.TECHNOLOGY,
                options=named(cards),
            )
        )
        if technology is None:
            return None

        self.tokens = prices[technology]
        return GainTechnology(player=self.player, technology=technology)

    @step
    def shrink_fleet_pool(self, game: Game) -> Next:
        return LoseFleetTokens(players=[self.player] * self.tokens)


class MinisterOfAntiques(Agenda):
    def if_elected(self, game: Game, elected: Seat) -> Next:
        return GainRelic(player=elected)


class NexusSovereignty(Agenda):
    @modifies
    def close_the_nexus(self, game: Game, galaxy: Chart) -> None:
        if galaxy.moving:
            galaxy.closed_in |= {nexus: BASIC_WORMHOLES for nexus in galaxy.wormholes if is_nexus(game, nexus)}

    def if_against(self, game: Game) -> Next:
        centre = game.planets[MECATOL_REX].system
        game.systems[centre].found_wormholes.append(Wormhole.GAMMA)
        game.log(
            _("{player} puts the {wormhole} in {system}.", player=self.player, wormhole=Wormhole.GAMMA, system=centre)
        )
        return None
