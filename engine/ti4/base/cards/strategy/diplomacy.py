"""Diplomacy: lock the others out of a system, and ready planets (rule 21)."""

from data.ti4 import CardId, Rule
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.editions import REVISED_DIPLOMACY
from engine.ti4.rules.command_tokens import PlaceToken
from engine.ti4.rules.planets import exhausted_planets, ready, worth
from engine.ti4.rules.strategic_action import Primary, Secondary
from engine.ti4.state import MECATOL_REX, Game
from engine.ti4.topics import Topic

DIPLOMACY = CardId("diplomacy")


class ReadyTwoPlanets(Procedure):
    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        planets = sorted(exhausted_planets(game, self.player), key=lambda planet: -worth(game, planet))
        question = Choose(
            seat=self.player,
            topic=Topic.READY_PLANETS,
            prompt=_("Ready up to two planets"),
            rule=Rule.DIPLOMACY,
            options=named(planets),
            most=2,
            decline=_("Ready none"),
            suggestion=dict.fromkeys(planets[:2], 1),
        )
        ready(game, self.ask(question))
        return None


class DiplomacyPrimary(Primary):
    card = DIPLOMACY

    system: Position | None = None

    @step
    def lock_out(self, game: Game) -> Next:
        def gain(system: Position) -> float:
            return sum(worth(game, p) for p in game.planets_in(system, self.player) if game.planets[p].exhausted)

        systems = [game.planets[planet].system for planet in game.planets_of(self.player) if planet != MECATOL_REX]
        self.system = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.DIPLOMACY,
                prompt=_("Choose the system that the others are locked out of"),
                rule=Rule.DIPLOMACY,
                options=named(sorted(systems, key=gain, reverse=True)),
            )
        )
        if self.system is None:
            return None

        return [PlaceToken(player=other, system=self.system) for other in game.others(self.player)]

    @step
    def ready_planets(self, game: Game) -> Next:
        if REVISED_DIPLOMACY.of(game.edition):
            return ReadyTwoPlanets(player=self.player)

        if self.system:
            ready(game, game.planets_in(self.system, self.player))
        return None


class DiplomacySecondary(Secondary):
    """It may be followed with no planet to ready, for the sake of an ability that answers it."""

    card = DIPLOMACY

    @step
    def ready_planets(self, game: Game) -> Next:
        return ReadyTwoPlanets(player=self.player)
