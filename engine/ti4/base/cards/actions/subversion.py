"""Action cards that cost other players their cards, their command tokens or the use of their planets."""

from data.ti4 import PlanetId, Pool, Trait
from engine.core.abilities.ability import Advice
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.aiming import Aimed, best_first, planets_of_others, rivals
from engine.ti4.rules.action_cards import pass_card, random_card
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import chart
from engine.ti4.rules.agenda_phase import AgendaPhase
from engine.ti4.rules.command_tokens import PlaceToken, discard_token
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.planets import (
    exhaust,
    exhausted_planets,
    is_home_planet,
    readied_planets,
    ready,
    value_of,
    with_trait,
    worth,
)
from engine.ti4.rules.roles import is_ship, ships_in
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import sheet_of
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class Spy(Aimed):
    prompt = _("Choose whom to take an action card from")

    def targets(self, game: Game) -> list[Seat]:
        return [other for other in rivals(game, self.player) if game.players[other].action_cards]

    def affect(self, game: Game, victim: Seat) -> Next:
        if card := random_card(game, victim):
            pass_card(game, victim, self.player, card)
        return None


class Insubordination(Aimed):
    prompt = _("Choose who loses a tactic token")

    def targets(self, game: Game) -> list[Seat]:
        return [other for other in rivals(game, self.player) if game.players[other].tokens[Pool.TACTIC]]

    def affect(self, game: Game, victim: Seat) -> Next:
        discard_token(game, victim, Pool.TACTIC)
        return None


class SignalJamming(ActionCard):
    window = ACTION

    token: tuple[Seat, Position] | None = None

    def systems(self, game: Game) -> list[Position]:
        """The systems that a token could go into."""
        galaxy = chart(game, self.player)
        fleets = dict.fromkeys(unit.system for unit in game.units_of(self.player) if is_ship(game, unit))
        near = dict.fromkeys(system for fleet in fleets for system in (fleet, *galaxy.adjacent(fleet)))
        return [system for system in near if not game.systems[system].tile.is_home and self.victims(game, system)]

    def victims(self, game: Game, system: Position) -> list[Seat]:
        return [other for other in rivals(game, self.player) if other not in game.systems[system].tokens]

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.systems(game))

    @step
    def aim(self, game: Game) -> Next:
        def pinned(system: Position) -> int:
            return max(len(ships_in(game, system, victim)) for victim in self.victims(game, system))

        system = self.choose(_("Choose the system to jam"), best_first(self.systems(game), pinned))
        victims = best_first(self.victims(game, system), lambda victim: len(ships_in(game, system, victim)))
        victim = self.choose(_("Choose whose command token goes there"), victims, topic=Topic.VICTIM)

        self.token = victim, system
        target = f"{victim}/{system}"
        game.log(_("{card} is aimed at {target}.", card=self.card, target=target))
        return None

    @step
    def resolve(self, game: Game) -> Next:
        assert self.token
        victim, system = self.token
        return PlaceToken(player=victim, system=system)


class TacticalBombardment(Aimed):
    prompt = _("Choose the system to bombard")

    def exposed(self, game: Game, system: Position) -> list[PlanetId]:
        cards = {planet: game.planets[planet] for planet in game.planets_in(system)}
        return [
            planet for planet, card in cards.items() if card.owner not in (None, self.player) and not card.exhausted
        ]

    def targets(self, game: Game) -> list[Position]:
        systems = [unit.system for unit in game.units_of(self.player) if sheet_of(game, unit).bombardment]
        return best_first(systems, lambda system: sum(worth(game, planet) for planet in self.exposed(game, system)))

    def affect(self, game: Game, system: Position) -> Next:
        exhaust(game, self.exposed(game, system))
        return None


class Uprising(Aimed):
    prompt = _("Choose the planet that rises up")

    def targets(self, game: Game) -> list[PlanetId]:
        planets = [
            planet
            for planet in planets_of_others(game, self.player)
            if not game.planets[planet].exhausted and not is_home_planet(game, planet)
        ]
        return best_first(planets, lambda planet: value_of(game, planet).resources)

    def affect(self, game: Game, planet: PlanetId) -> Next:
        exhaust(game, [planet])
        return GainTradeGoods(player=self.player, count=value_of(game, planet).resources)


class AncientBurialSites(Aimed):
    window = When(AgendaPhase)
    ambush = True
    prompt = _("Choose whose cultural planets are exhausted")

    def targets(self, game: Game) -> list[Seat]:
        sites = {
            other: with_trait(game, readied_planets(game, other), Trait.CULTURAL) for other in rivals(game, self.player)
        }
        victims = [other for other, planets in sites.items() if planets]
        return best_first(victims, lambda victim: sum(value_of(game, planet).influence for planet in sites[victim]))

    def affect(self, game: Game, victim: Seat) -> Next:
        exhaust(game, with_trait(game, game.planets_of(victim), Trait.CULTURAL))
        return None


class Reparations(ActionCard):
    """Either half is reason enough to play it (27.7)."""

    window = After(GainControl)
    advice = Advice.PLAY
    ambush = True
    harms = Stake.PLANETS

    theirs: PlanetId | None = None
    own: PlanetId | None = None

    def applies(self, game: Game, conquest: GainControl) -> bool:
        is_loser = conquest.previous == self.player
        return is_loser and bool(readied_planets(game, conquest.player) or exhausted_planets(game, self.player))

    @step
    def aim(self, game: Game) -> Next:
        theirs = best_first(readied_planets(game, game.within(GainControl).player), lambda planet: worth(game, planet))
        own = best_first(exhausted_planets(game, self.player), lambda planet: worth(game, planet))
        self.theirs = self.choose(_("Choose their planet to exhaust"), theirs) if theirs else None
        self.own = self.choose(_("Choose your planet to ready"), own, topic=Topic.OWN_PLANET) if own else None

        targets = [planet for planet in (self.theirs, self.own) if planet]
        game.log(_("{card} is aimed at {target}.", card=self.card, target=targets))
        return None

    @step
    def resolve(self, game: Game) -> Next:
        exhaust(game, filter(None, [self.theirs]))
        ready(game, filter(None, [self.own]))
        return None
