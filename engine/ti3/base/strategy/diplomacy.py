"""2. Diplomacy."""

from data.ti3 import CardId, PlanetId, Rule
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.ti3.rules.action_phase import ActionPhase
from engine.ti3.rules.activation import MayActivate
from engine.ti3.rules.geography import is_home, value_of
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.state import Game
from engine.ti3.topics import Topic

DIPLOMACY = CardId("diplomacy")
PLANETS_REFRESHED = 2


class DiplomacyPrimary(Primary):
    card = DIPLOMACY
    lasts = ActionPhase

    opponent: Seat | None = None

    @step
    def aim(self, game: Game) -> Next:
        self.opponent = self.choose(_("Name an opponent"), game.others(self.player))
        game.log(_("{one} and {other} must leave each other alone.", one=self.player, other=self.opponent))
        return None

    @modifies
    def keep_the_peace(self, game: Game, activation: MayActivate) -> None:
        other = {self.player: self.opponent, self.opponent: self.player}.get(activation.player)
        if other and game.units_in(activation.system, other):
            activation.forbid()


class DiplomacySecondary(Secondary):
    card = DIPLOMACY

    def is_possible(self, game: Game) -> bool:
        return bool(self._planets(game))

    @step
    def resolve(self, game: Game) -> Next:
        planets = self._planets(game)
        question = Choose(
            seat=self.player,
            topic=Topic.REFRESH,
            prompt=_("Refresh up to {most} planets", most=PLANETS_REFRESHED),
            rule=Rule.STRATEGIC_ACTION,
            options=named(planets),
            most=PLANETS_REFRESHED,
            decline=_("None"),
            suggestion=dict.fromkeys(planets[:PLANETS_REFRESHED], 1),
        )
        if chosen := list(self.ask(question)):
            for planet in chosen:
                game.planets[planet].exhausted = False
            game.log(_("{player} refreshes {planets}.", player=self.player, planets=chosen))

        return None

    def _planets(self, game: Game) -> list[PlanetId]:
        cards = {planet: game.planets[planet] for planet in game.planets_of(self.player)}
        planets = [planet for planet, card in cards.items() if card.exhausted and not is_home(game, card.system)]
        return sorted(planets, key=lambda planet: -value_of(game, planet).resources)
