"""What the text of a unit upgrade adds to the values on its sheet (rule 13).

The rules themselves read the rest off the sheets: a fighter that has a move value flies on its own, a dock has its
production and berths, and a war sun switches off planetary shields (60.3).
"""

from typing import ClassVar

from data.ti4 import UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.archetypes.garrisons import barracks, which_planets
from engine.ti4.base.cards.actions.combat import MayTakeDirectHit
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.placement import Place
from engine.ti4.rules.space_cannon import CannonRange
from engine.ti4.rules.units import Destroy, sheets_of
from engine.ti4.sources import UnitAbility
from engine.ti4.state import Game


class ImmuneToDirectHit(UnitAbility, abstract=True):
    @modifies
    def shrug_off(self, game: Game, hit: MayTakeDirectHit) -> None:
        if self.is_this(hit.unit):
            hit.forbid()


class DreadnoughtII(ImmuneToDirectHit):
    pass


class DeepSpaceCannon(UnitAbility, abstract=True):
    odds = Model.ASKED

    @modifies
    def fire_afar(self, game: Game, cannon: CannonRange) -> None:
        if self.is_this(cannon.unit):
            cannon.reaches_adjacent = True


class PdsII(DeepSpaceCannon):
    pass


class ReturningInfantry(UnitAbility, abstract=True):
    """Each destroyed infantry rolls. Those that make it wait on the card for their player's next turn."""

    window = After(Destroy)
    later = When(Turn)
    quiet = True
    at_once = True
    odds = Model.NO_BEARING

    returns_on: ClassVar[int]

    survivors: int = 0

    def applies(self, game: Game, destroy: Destroy) -> bool:
        return any(self.is_this(unit) for unit in destroy.units)

    def revive(self, game: Game, fallen: int) -> None:
        faces = [game.roll(self.player, "return") for _unit in range(fallen)]
        self.survivors = sum(face >= self.returns_on for face in faces)
        game.log(
            _(
                "{player} rolls for {card} ({needs}+): {faces}. {count} will return.",
                player=self.player,
                card=self.card,
                needs=self.returns_on,
                faces=faces,
                count=self.survivors,
            )
        )

    @step
    def take_hold(self, game: Game) -> Next:
        self.revive(game, sum(map(self.is_this, game.within(Destroy).units)))
        if game.now.took_effect is not None:
            game.now.took_effect.add(self.card)

        for effect in game.effects:
            if isinstance(effect.ability, ReturningInfantry) and effect.ability.player == self.player:
                effect.ability.survivors += self.survivors
                return None

        if self.survivors:
            self.linger(game)
        return None

    def follows_up(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player

    def follow_up(self, game: Game) -> Next:
        # A copied upgrade can be lost while infantry lie on it.
        is_upgraded = sheets_of(game, self.player)[UnitKind.INFANTRY].technology
        return Homecoming(player=self.player, count=self.survivors) if is_upgraded else None


class InfantryII(ReturningInfantry):
    returns_on = 6


class Homecoming(Procedure):
    """Without a planet in their home system, a player gets nothing back (FAQ)."""

    player: Seat
    count: int

    @step
    def choose(self, game: Game) -> Next:
        home = game.planets_in(game.players[self.player].home)
        planets = [planet for planet in barracks(game, self.player) if planet in home]
        if not planets:
            game.log(_("{player} has no home planet for the returning infantry.", player=self.player))
            return None

        chosen = self.ask(which_planets(game, self.player, planets, self.count))
        return [Place.on(game, self.player, UnitKind.INFANTRY, planet, count) for planet, count in chosen.items()]
