"""The galactic event Minor Factions, once it has been set up."""

from collections.abc import Iterator

from data.ti4 import CardId, Trait
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.codex.events import TableRule
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.leaders import commander_of
from engine.ti4.rules.planets import PlanetValue
from engine.ti4.state import Game
from engine.ti4.timing import Event


def new_alliances(game: Game) -> Iterator[tuple[Seat, CardId]]:
    """Each player who controls all of a minor faction's planets, and does not have its commander yet."""
    for position, system in game.systems.items():
        if system.minor and len(owners := {game.planets[planet].owner for planet in game.planets_in(position)}) == 1:
            owner, commander = owners.pop(), commander_of(game.box, system.minor)
            if owner and commander not in game.players[owner].leaders:
                yield owner, commander


class MinorFactions(TableRule):
    """The alliance card is the commander, unlocked. Destroying a rival's planet there may bring it too."""

    window = After(GainControl), After(Turn)
    quiet = True
    at_once = True
    odds = Model.NO_BEARING

    @modifies
    def give_every_trait(self, game: Game, value: PlanetValue) -> None:
        card = game.planets.get(value.planet)
        if card and card.system in game.systems and game.systems[card.system].minor:
            value.traits = list(Trait)

    def applies(self, game: Game, event: Event) -> bool:
        return any(new_alliances(game))

    @step
    def resolve(self, game: Game) -> Next:
        for player, commander in list(new_alliances(game)):
            for sheet in game.players.values():
                sheet.leaders = [card for card in sheet.leaders if card != commander]

            game.players[player].leaders.append(commander)
            faction = game.box.leaders[commander].faction
            news = _(
                "{player} wins the alliance of {faction}, and with it {card}.",
                player=player,
                faction=faction,
                card=commander,
            )
            game.log(news, cards=[commander])

        return None
