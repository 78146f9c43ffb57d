"""Artifacts. Each player names a planet for a face-down counter, and half of the counters are blank."""

from data.ti3 import CardId, PlanetId, Rule, Stage
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.hexes import distance, neighbours
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.opening import Deployment
from engine.ti3.rules.victory import PassObjective
from engine.ti3.sources import TableRule
from engine.ti3.state import MECATOL_REX, Game
from engine.ti3.timing import note_use
from engine.ti3.topics import Topic


class Artifacts(TableRule):
    window = When(Deployment)

    @step
    def resolve(self, game: Game) -> Next:
        cards = [card for card in game.box.objectives.values() if card.stage is Stage.SPECIAL]
        counters = [card.id for card in cards if self.card in card.options for _copy in range(card.copies)]
        game.boxed += game.shuffle("artifacts", counters)
        return [ChooseSite(player=seat) for seat in game.clockwise_from(game.speaker)]


class ChooseSite(Procedure):
    """The artifact counters are the last that have gone into the box."""

    player: Seat

    @step
    def choose(self, game: Game) -> None:
        homes = [player.home for player in game.players.values()]
        barred = {*homes, *(near for home in homes for near in neighbours(home))}
        barred |= {game.planets[planet].system for planet in (MECATOL_REX, *game.buried)}
        planets = [planet for planet, card in game.planets.items() if card.system not in barred]

        def remoteness(planet: PlanetId) -> float:
            system = game.planets[planet].system
            return distance(game.players[self.player].home, system) if neighbours(system) else float("inf")

        question = Choose(
            seat=self.player,
            topic=Topic.BURY,
            prompt=_("Choose a planet for an artifact counter"),
            rule=Rule.SETUP,
            options=named(sorted(planets, key=remoteness)),
        )
        if planet := self.pick_or_decline(question):
            game.reveal()
            game.buried[planet] = CardId(game.boxed.pop())
            game.log(_("{player} has an artifact counter laid on {planet}.", player=self.player, planet=planet))


class ArtifactChangesHands(TableRule):
    card = Artifacts.card
    window = After(ControlChange)
    precedes = True

    def applies(self, game: Game, change: ControlChange) -> bool:
        return bool(game.planets[change.planet].artifact or (change.player and change.planet in game.buried))

    @step
    def resolve(self, game: Game) -> Next:
        planet = game.within(ControlChange).planet
        card = game.planets[planet]
        if planet in game.buried:
            game.reveal()
            counter = game.buried.pop(planet)
            note_use(game, counter)
            game.log(_("The artifact counter on {planet}: {card}.", planet=planet, card=counter), cards=[counter])
            card.artifact = counter if game.box.objectives[counter].points else None

        return PassObjective(card=card.artifact, receiver=card.owner) if card.artifact else None
