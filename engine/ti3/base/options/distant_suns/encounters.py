"""The domain counters of the base game."""

from typing import ClassVar

from data.ti3 import CARDS, CardId, PlanetId, Rule, UnitKind, Wormhole
from data.ti3.components import DomainCounter
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.question import Choose, named
from engine.core.text import _
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.landings import Encounter, Landings, Touchdown
from engine.ti3.rules.placement import PlaceUnits
from engine.ti3.rules.rolls import Die, Throw
from engine.ti3.rules.technology import GainTechnology, prices_for
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.rules.units import RANK, create, reinforce
from engine.ti3.rules.voting import VotingPower
from engine.ti3.sources import TableRule
from engine.ti3.state import NEUTRAL, Game
from engine.ti3.topics import Topic

LAZAX_SURVIVORS = CardId("lazax_survivors")
LAZAX_VOTES = 3


def strength_of(card: CardId) -> int:
    counter = CARDS[card]
    assert isinstance(counter, DomainCounter)
    return counter.strength


class PeacefulAnnexation(Encounter):
    @step
    def resolve(self, game: Game) -> Next:
        self.discard(game)
        return None


class NaturalWealth(Encounter, abstract=True):
    @step
    def resolve(self, game: Game) -> Next:
        self.discard(game)
        return GainTradeGoods(player=self.player, count=strength_of(self.card))


class NaturalWealth2(NaturalWealth):
    pass


class NaturalWealth4(NaturalWealth):
    pass


class TechnologicalSociety(Encounter):
    @step
    def resolve(self, game: Game) -> Next:
        question = Choose(
            seat=game.others(self.player)[0],
            topic=Topic.RESEARCH,
            about=(self.card,),
            prompt=_("Choose a technology for {player}", player=self.player),
            rule=Rule.TECHNOLOGY,
            options=named(card for card, cost in prices_for(game, self.player, 0).items() if not cost),
        )
        technology = self.pick_or_decline(question)
        self.discard(game)
        return GainTechnology(player=self.player, card=technology) if technology else None


class RewardsConquest(Encounter, abstract=True):
    """Its `follow_up` comes once the landing has won the planet."""

    lasts = Landings
    later = After(ControlChange)

    def follows_up(self, game: Game, change: ControlChange) -> bool:
        return (change.planet, change.player) == (self.planet, self.player)


class IndustrialSociety(RewardsConquest):
    @step
    def resolve(self, game: Game) -> Next:
        self.discard(game)
        return None

    def follow_up(self, game: Game) -> Next:
        game.planets[self.planet].exhausted = False
        return PlaceUnits(player=self.player, kind=UnitKind.SPACE_DOCK, places=[self.planet])


class Biohazard(Encounter):
    @step
    def resolve(self, game: Game) -> Next:
        return destroy([min(self.party(game), key=lambda unit: RANK[unit.kind])])


class Radiation(Encounter):
    @step
    def resolve(self, game: Game) -> Next:
        self.discard(game)
        return destroy(self.party(game))


class HostileLocals(Encounter, abstract=True):
    @step
    def resolve(self, game: Game) -> Next:
        for _local in range(strength_of(self.card)):
            create(game, NEUTRAL, UnitKind.GROUND_FORCE, self.planet)

        return None


class HostileLocals1(HostileLocals):
    pass


class HostileLocals2(HostileLocals):
    pass


class HostileLocals3(HostileLocals):
    pass


class LazaxSurvivors(Encounter):
    @step
    def resolve(self, game: Game) -> Next:
        self.discard(game)
        game.players[self.player].domain_counters.append(self.card)
        game.log(_("{player} has {votes} more from now on.", player=self.player, votes={"vote": LAZAX_VOTES}))
        return None


class LazaxVotes(TableRule):
    card = LAZAX_SURVIVORS

    @modifies
    def add_votes(self, game: Game, power: VotingPower) -> None:
        power.bonus += LAZAX_VOTES * game.players[power.player].domain_counters.count(self.card)


class Settlers(Encounter):
    @step
    def resolve(self, game: Game) -> Next:
        self.discard(game)
        return game.within(Touchdown).send_back(game)

    @step
    def settle(self, game: Game) -> Next:
        return SettlersRoll(player=self.player, purpose=self.card, planet=self.planet, dice=[Die(needs=6)])


class SettlersRoll(Throw):
    planet: PlanetId

    def outcome(self, game: Game) -> Next:
        owner = self.player if self.hits else game.shuffle("settlers", game.others(self.player))[0]
        reinforce(game, owner, UnitKind.GROUND_FORCE, self.planet, 2)
        return ControlChange(player=owner, planet=self.planet)


class WormholeDiscovery(Encounter, abstract=True):
    wormhole: ClassVar[Wormhole]

    @step
    def resolve(self, game: Game) -> Next:
        self.discard(game)
        game.systems[game.planets[self.planet].system].wormhole_counters.append(self.wormhole)
        return None


class AlphaDiscovery(WormholeDiscovery):
    wormhole = Wormhole.ALPHA


class BetaDiscovery(WormholeDiscovery):
    wormhole = Wormhole.BETA
