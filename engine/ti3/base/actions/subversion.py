"""Cards that harm an opponent from afar."""

from collections import Counter

from data.ti3 import PlanetId, Pool, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.archetypes.action_cards import (
    IN_THE_STRATEGY_PHASE,
    AimedTwice,
    AtAnOpponent,
    AtAPlanet,
    AtASystem,
    AtAUnit,
    fleets_of,
    garrison,
    outside_homes,
    rival_planets,
    rivals,
)
from engine.ti3.rules.card_dice import roll_for
from engine.ti3.rules.command_counters import is_activated, lose_counters, place_spare_counter, spare_counters
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.exhaustion import ExhaustPlanets, exhaust
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.geography import bordering, is_home, unexhausted, value_of
from engine.ti3.rules.immunity import may_target
from engine.ti3.rules.shipyards import Yard
from engine.ti3.rules.units import enemy_ships_in, of_kind
from engine.ti3.sources import ActionCard
from engine.ti3.state import Game, Unit


class Insubordination(AtAnOpponent, ActionCard):
    def is_exposed(self, game: Game, opponent: Seat) -> bool:
        return game.players[opponent].counters[Pool.COMMAND] > 0

    def affect(self, game: Game, opponent: Seat) -> None:
        lose_counters(game, opponent, Pool.COMMAND)


class LocalUnrest(AtAPlanet, ActionCard):
    def targets(self, game: Game) -> list[PlanetId]:
        planets = outside_homes(game, rival_planets(game, self.player))
        planets = [planet for planet in planets if may_target(game, self.player, self.card, planet)]
        return sorted(planets, key=lambda planet: len(garrison(game, planet)) > 1)

    def affect(self, game: Game, planet: PlanetId) -> Next:
        exhaust(game, [planet])
        troops = garrison(game, planet)
        neutral = ControlChange(player=None, planet=planet) if len(troops) <= 1 else None
        return [*destroy(troops[:1], by=self.player), neutral]


class LuckyShot(AtAUnit, ActionCard):
    def units(self, game: Game) -> list[Unit]:
        systems = dict.fromkeys(game.planets[planet].system for planet in game.planets_of(self.player))
        ships = [ship for system in systems for ship in enemy_ships_in(game, system, self.player)]
        return of_kind(ships, UnitKind.DREADNOUGHT, UnitKind.CRUISER, UnitKind.DESTROYER)

    def strike(self, game: Game, ship: Unit) -> Next:
        return destroy([ship], by=self.player)


class Plague(AtAPlanet, ActionCard):
    def targets(self, game: Game) -> list[PlanetId]:
        sizes = {planet: len(garrison(game, planet)) for planet in rival_planets(game, self.player)}
        return sorted(filter(sizes.__getitem__, sizes), key=lambda planet: -sizes[planet])

    def affect(self, game: Game, planet: PlanetId) -> Next:
        troops = garrison(game, planet)
        faces = roll_for(game, self.player, self.card, len(troops))
        return destroy([unit for unit, face in zip(troops, faces, strict=True) if face % 2 == 0], by=self.player)


class AtAnOutlyingDock(AtAUnit, abstract=True):
    def units(self, game: Game) -> list[Unit]:
        docks = of_kind(game.units.values(), UnitKind.SPACE_DOCK)
        return [dock for dock in docks if dock.owner != self.player and not is_home(game, dock.system)]


class SecretIndustrialAgent(AtAnOutlyingDock, ActionCard):
    def strike(self, game: Game, dock: Unit) -> Next:
        return destroy([dock], by=self.player)


class SpacedockAccident(AtAnOutlyingDock, ActionCard):
    lasts = GameRound

    @modifies
    def close(self, game: Game, yard: Yard) -> None:
        if yard.dock.id == self.unit:
            yard.idle = True


class SignalJamming(AimedTwice, ActionCard):
    window = IN_THE_STRATEGY_PHASE
    advice = Advice.ASK
    prompt = _("Name an opponent")
    second_prompt = _("Choose a system")

    def firsts(self, game: Game) -> list[Seat]:
        return [seat for seat in rivals(game, self.player) if spare_counters(game, seat)]

    def seconds(self, game: Game, opponent: Seat) -> list[Position]:
        next_door = bordering(game, game.players[opponent].home)
        systems = dict.fromkeys([*fleets_of(game, opponent), *next_door, *game.systems])
        return [system for system in systems if not is_home(game, system) and not is_activated(game, opponent, system)]

    def affect_both(self, game: Game, opponent: Seat, system: Position) -> None:
        place_spare_counter(game, opponent, system)


class StellarCriminals(AtAnOpponent, ActionCard):
    def is_exposed(self, game: Game, opponent: Seat) -> bool:
        return len(unexhausted(game, opponent)) > 1

    def affect(self, game: Game, opponent: Seat) -> Next:
        return ExhaustPlanets(player=opponent, count=len(unexhausted(game, opponent)) // 2)


class StrategicBombardment(AtASystem, ActionCard):
    def targets(self, game: Game) -> list[Position]:
        systems = [ship.system for ship in game.units_of(self.player, UnitKind.WAR_SUN)]
        return [system for system in systems if self._victims(game, system)]

    def affect(self, game: Game, system: Position) -> None:
        exhaust(game, self._victims(game, system))
        if roll_for(game, self.player, self.card)[0] >= 6:
            card = self.proxy or self.card
            game.action_deck.discards.remove(card)
            game.players[self.player].action_cards.append(card)
            game.log(_("{player} takes {card} back.", player=self.player, card=card))

    def _victims(self, game: Game, system: Position) -> list[PlanetId]:
        """With nothing left to exhaust it could be played for ever."""
        cards = {planet: game.planets[planet] for planet in game.planets_in(system)}
        return [
            planet for planet, card in cards.items() if card.owner not in (None, self.player) and not card.exhausted
        ]


class Uprising(AtASystem, ActionCard):
    def targets(self, game: Game) -> list[Position]:
        worth = Counter[Position]()
        for planet in outside_homes(game, rival_planets(game, self.player)):
            if not game.planets[planet].exhausted:
                worth[game.planets[planet].system] += value_of(game, planet).resources

        return [system for system, _worth in worth.most_common()]

    def affect(self, game: Game, system: Position) -> None:
        exhaust(game, game.planets_in(system))
