"""The planets with rules of their own: refresh abilities and trade stations."""

from pydantic import Field

from data.ti3 import PLANETS, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.geography import unexhausted
from engine.ti3.rules.limits import Corrections
from engine.ti3.rules.shock_troops import place_shock_troops
from engine.ti3.rules.status_phase import RefreshPlanets
from engine.ti3.rules.trade_goods import TRADE_GOOD, GainTradeGoods
from engine.ti3.rules.units import SHIPS, enemy_ships_in, reinforce, ships_in
from engine.ti3.sources import TableRule
from engine.ti3.state import Game
from engine.ti3.timing import order_of_play
from engine.ti3.topics import Topic

STATIONS = [planet.id for planet in PLANETS.values() if planet.trade_station]


def yields_of(game: Game, player: Seat) -> dict[PlanetId, dict[str, int]]:
    """No ship is placed under a blockade."""
    return {
        planet: gift
        for planet in unexhausted(game, player)
        if (gift := PLANETS[planet].refresh)
        and (SHIPS.isdisjoint(gift) or not enemy_ships_in(game, game.planets[planet].system, player))
    }


class RefreshAbility(TableRule):
    window = After(RefreshPlanets)

    def applies(self, game: Game, _refresh: RefreshPlanets) -> bool:
        return any(yields_of(game, seat) for seat in game.seats)

    @step
    def resolve(self, game: Game) -> Next:
        branches: dict[Seat, Procedure] = {seat: UseRefreshAbilities(player=seat) for seat in order_of_play(game)}
        return Together(branches=branches, occasion=_("Using refresh abilities"))


class UseRefreshAbilities(Procedure):
    player: Seat
    planets: list[PlanetId] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> None:
        gifts = yields_of(game, self.player)
        question = Choose(
            seat=self.player,
            topic=Topic.REFRESH_ABILITY,
            prompt=_("Exhaust planets for their refresh abilities?"),
            rule=Rule.STATUS_PHASE,
            options=[Option(planet, planet, detail=_("{goods}", goods=gift)) for planet, gift in gifts.items()],
            most=len(gifts),
            decline=_("None"),
            suggestion={planet: 1 for planet, gift in gifts.items() if TRADE_GOOD in gift},
        )
        self.planets = list(self.ask(question))

    @step
    def use(self, game: Game) -> Next:
        gains = []
        for planet in self.planets:
            game.planets[planet].exhausted = True
            game.log(_("{player} exhausts {planet} for its refresh ability.", player=self.player, planet=planet))
            for thing, count in (PLANETS[planet].refresh or {}).items():
                if thing == TRADE_GOOD:
                    gains.append(GainTradeGoods(player=self.player, count=count))
                elif thing == UnitKind.SHOCK_TROOP:
                    place_shock_troops(game, self.player, planet, count)
                else:
                    place = game.planets[planet].system if thing in SHIPS else planet
                    reinforce(game, self.player, UnitKind(thing), place, count)

        return gains


class TradeStation(TableRule):
    @modifies
    def change_hands(self, game: Game, corrections: Corrections) -> None:
        for station in STATIONS:
            if card := game.planets.get(station):
                present = {ship.owner for ship in ships_in(game, card.system)}
                if len(present) == 1 and (player := present.pop()) != card.owner and player in game.players:
                    corrections.due.append(ControlChange(player=player, planet=station))
