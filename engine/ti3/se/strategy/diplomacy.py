"""2. Diplomacy II."""

from data.ti3 import CardId, PlanetId, Pool, Rule
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.command_counters import is_activated, lose_counters, place_spare_counter, spare_counters
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.geography import bordering, controls, value_of
from engine.ti3.rules.leaders import leaders_on
from engine.ti3.rules.payment import Currency, available, bill, spend
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.state import MECATOL_REX, Game
from engine.ti3.topics import Topic

DIPLOMACY_II = CardId("diplomacy_ii")
PRICE = 3


def annexable(game: Game, player: Seat) -> list[PlanetId]:
    """The empty planets next to a system that the player controls, the richest first."""
    fleets = dict.fromkeys(unit.system for unit in game.units_of(player))
    near = {other for system in fleets if controls(game, player, system) for other in bordering(game, system)}
    planets = [
        planet
        for planet, card in game.planets.items()
        if card.system in near and card.owner != player and card.annexed_in != game.round and planet != MECATOL_REX
        if not game.units_on(planet) and not leaders_on(game, planet)
    ]
    return sorted(planets, key=lambda planet: -value_of(game, planet).resources - value_of(game, planet).influence)


def annex(game: Game, player: Seat, planet: PlanetId) -> ControlChange:
    game.planets[planet].annexed_in = game.round
    return ControlChange(player=player, planet=planet)


class DiplomacyIIPrimary(Primary):
    card = DIPLOMACY_II

    @step
    def resolve(self, game: Game) -> Next:
        planets = annexable(game, self.player)
        systems = list(dict.fromkeys(game.planets[planet].system for planet in game.planets_of(self.player)))
        options = [Option("annex", True, _("Annex a planet"))] if planets else []
        options += [Option("demilitarize", False, _("Close a system to the others"))] if systems else []
        if self.choose_option(_("Choose one"), options, topic=Topic.MODE):
            return annex(game, self.player, self.choose(_("Choose a planet"), planets))

        system = self.choose(_("Choose a system"), systems)
        branches: dict[Seat, Procedure] = {
            seat: KeepOut(player=seat, system=system) for seat in game.others(self.player)
        }
        return Together(branches=branches, occasion=_("Closing {system}", system=system))


class KeepOut(Procedure):
    """With none in the reinforcements, the counter comes from the race sheet."""

    player: Seat
    system: Position
    pool: Pool | None = None

    @step
    def choose(self, game: Game) -> None:
        if spare_counters(game, self.player) or is_activated(game, self.player, self.system):
            return

        held = game.players[self.player].counters
        question = Choose(
            seat=self.player,
            topic=Topic.COUNTERS,
            prompt=_("Which command counter goes into {system}?", system=self.system),
            rule=Rule.COMMAND_COUNTERS,
            options=named(sorted((pool for pool in Pool if held[pool]), key=lambda pool: -held[pool])),
        )
        self.pool = self.pick_or_decline(question)

    @step
    def place(self, game: Game) -> None:
        if self.pool:
            lose_counters(game, self.player, self.pool)
        place_spare_counter(game, self.player, self.system)


class DiplomacyIISecondary(Secondary):
    card = DIPLOMACY_II

    def is_possible(self, game: Game) -> bool:
        return available(game, self.player, Currency.INFLUENCE) >= PRICE and bool(annexable(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        planet = self.choose(_("Choose a planet"), annexable(game, self.player) if self.is_possible(game) else ())
        spend(game, self.player, self.ask(bill(game, self.player, PRICE, Currency.INFLUENCE)))
        return annex(game, self.player, planet)
