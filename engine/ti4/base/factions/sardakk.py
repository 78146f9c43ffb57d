"""Sardakk N'orr."""

from data.ti4 import Rule
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate
from engine.core.text import _
from engine.ti4.archetypes.fighting import choose_sacrifice, is_engaged, is_opening
from engine.ti4.base.cards.technologies.upgrades import ImmuneToDirectHit
from engine.ti4.odds.models import Model
from engine.ti4.rules.ground_combat import GroundCombat, GroundCombatRound
from engine.ti4.rules.hits import AssignHits, Hits
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.space_combat import SpaceCombatRound
from engine.ti4.rules.units import Cause, Destroy, first_of, stacks, taken
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game
from engine.ti4.topics import Topic

RAMMED_SHIPS = 2


class Unrelenting(FactionAbility):
    odds = Model.ASKED

    @modifies
    def embolden(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause is Cause.COMBAT:
            salvo.bonus += 1


class TekklarLegion(Note):
    window = When(GroundCombatRound)
    lasts = GroundCombat
    odds = Model.ASKED

    def applies(self, game: Game, fight: GroundCombatRound) -> bool:
        return is_opening(game, fight, self.player)

    @modifies
    def tip_the_scales(self, game: Game, salvo: Salvo) -> None:
        if salvo.cause is Cause.COMBAT:
            salvo.bonus += {self.player: 1, self.owner: -1}.get(salvo.player, 0)


class ValkyrieParticleWeave(Technology):
    """The hit joins those of the round's dice, and lands with them."""

    window = When(AssignHits)
    odds = Model.ANSWERS_HITS

    def applies(self, game: Game, assigning: AssignHits) -> bool:
        suffered = assigning.against(self.player)
        return bool(suffered and suffered.planet and suffered.cause is Cause.COMBAT)

    @step
    def resolve(self, game: Game) -> Next:
        assigning, fight = game.within(AssignHits), game.within(GroundCombatRound)
        opponent = fight.opponent(self.player)

        if scored := assigning.against(opponent):
            scored.count += 1
        else:
            assigning.hits.append(
                Hits(
                    player=opponent,
                    by=self.player,
                    count=1,
                    cause=Cause.COMBAT,
                    system=fight.system,
                    planet=fight.planet,
                )
            )
        return None


class ExotriremeII(ImmuneToDirectHit):
    window = After(SpaceCombatRound)
    optional = True
    repeatable = True
    odds = Model.DECLINED

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return is_engaged(game, fight, self.player) and bool(self.units(game, fight.system))

    @step
    def resolve(self, game: Game) -> Next:
        fight = game.within(SpaceCombatRound)
        ram = choose_sacrifice(game, self, self.units(game, fight.system))

        targets = stacks(fight.forces(game, fight.opponent(self.player)), with_place=False)[::-1]
        question = Allocate(
            seat=self.player,
            topic=Topic.DESTROY_SHIPS,
            prompt=_("{card}: choose up to two ships to destroy", card=self.card),
            rule=Rule.DESTROYED,
            options=targets,
            most=RAMMED_SHIPS,
            suggestion=first_of(targets, RAMMED_SHIPS),
        )
        rammed = taken(game, self.ask(question))

        # All at once, or Courageous to the End could be paid with a ship that is doomed already.
        return Destroy(units=[ram, *rammed], by=self.player)


class CmorranNorr(UnitAbility):
    odds = Model.ASKED

    @modifies
    def lead(self, game: Game, salvo: Salvo) -> None:
        if salvo.cause is Cause.COMBAT and not salvo.planet and any(self.is_this(gun.unit) for gun in salvo.guns):
            for gun in salvo.guns:
                gun.bonus += not self.is_this(gun.unit)
