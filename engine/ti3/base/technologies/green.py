"""Biological technologies."""

from data.ti3 import CardId, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.ti3.rules.action_cards import discard
from engine.ti3.rules.battle import Battle, Cause
from engine.ti3.rules.bombardment import Bombardment
from engine.ti3.rules.casualties import Casualties
from engine.ti3.rules.destruction import Destruction, destroy
from engine.ti3.rules.invasion import Invasion
from engine.ti3.rules.rolls import Die, Firepower, Throw
from engine.ti3.rules.status_phase import Allowance
from engine.ti3.rules.units import TROOPS, Sheet, ids_of, of_kind, reinforce, ships_in, troops_on
from engine.ti3.sources import Technology
from engine.ti3.state import Game, Unit
from engine.ti3.topics import Topic


class StasisCapsules(Technology):
    @modifies
    def add_berth(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind in (UnitKind.CRUISER, UnitKind.DREADNOUGHT):
            sheet.troop_berths += 1


class Cybernetics(Technology):
    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.unit.kind is UnitKind.FIGHTER:
            power.bonus += 1


class NeuralMotivator(Technology):
    @modifies
    def draw_more(self, game: Game, allowance: Allowance) -> None:
        if allowance.player == self.player:
            allowance.action_cards += 1


class DacxiveAnimators(Technology):
    window = After(Invasion)

    def applies(self, game: Game, invasion: Invasion) -> bool:
        return invasion.winner == self.player == game.planets[invasion.planet].owner and bool(self._fallen(invasion))

    @step
    def resolve(self, game: Game) -> Next:
        invasion = game.within(Invasion)
        dice = [Die(needs=6) for _unit in self._fallen(invasion)]
        return Reanimation(player=self.player, purpose=self.card, dice=dice, planet=invasion.planet)

    @staticmethod
    def _fallen(invasion: Invasion) -> list[Unit]:
        return [unit for unit in of_kind(invasion.losses, *TROOPS) if unit.planet == invasion.planet]


class Reanimation(Throw):
    planet: PlanetId

    def outcome(self, game: Game) -> Next:
        reinforce(game, self.player, UnitKind.GROUND_FORCE, self.planet, self.hits)
        return None


def _sanctuaries(game: Game, player: Seat, loss: Destruction) -> list[PlanetId]:
    """Their home planets, but for one that is just changing hands."""
    falling = {unit.planet for unit in loss.lost} if loss.cause is Cause.CONQUEST else set()
    return [planet for planet in game.planets_in(game.players[player].home, player) if planet not in falling]


class GenSynthesis(Technology):
    window = After(Destruction)
    quiet = True
    precedes = True

    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.unit.kind in TROOPS and power.cause is Cause.INVASION:
            power.bonus += 1

    def applies(self, game: Game, loss: Destruction) -> bool:
        were_killed = loss.player == self.player and loss.cause is not Cause.LIMIT and of_kind(loss.lost, *TROOPS)
        return bool(were_killed and _sanctuaries(game, self.player, loss))

    @step
    def resolve(self, game: Game) -> Next:
        fallen = of_kind(game.within(Destruction).lost, *TROOPS)
        dice = [Die(needs=5, unit=unit.id, kind=unit.kind) for unit in fallen]
        return Resynthesis(player=self.player, purpose=self.card, dice=dice)


class Resynthesis(Throw):
    def outcome(self, game: Game) -> Next:
        """Those who return do not count as lost, and take none of the hits that were left over."""
        loss, saved = game.within(Destruction), {die.unit for die in self.dice if die.hits}
        question = Choose(
            seat=self.player,
            topic=Topic.LAND,
            prompt=_("Where do your troops go?"),
            rule=Rule.ABILITIES,
            options=named(_sanctuaries(game, self.player, loss) if saved else ()),
            incidental=True,
        )
        planet = self.pick_or_decline(question)
        if planet is None:
            return None

        if battle := game.find(Battle):
            battle.losses = [unit for unit in battle.losses if unit.id not in saved]
        if (casualties := game.find(Casualties)) and casualties.among is None:
            casualties.among = ids_of(game.units_in(casualties.system, casualties.player))

        for kind in sorted(TROOPS):
            reinforce(game, self.player, kind, planet, sum(die.hits for die in self.dice if die.kind is kind))
        return None


class BacterialWeapon(Technology):
    """It is no bombardment, so a PDS does not stop it (FAQ). Without a landing it takes a ship that may bombard."""

    card = CardId("x_89_bacterial_weapon")
    window = When(Invasion), When(Bombardment)
    optional = True

    def applies(self, game: Game, attack: Invasion | Bombardment) -> bool:
        if isinstance(attack, Invasion):
            is_own = attack.attacker == self.player
        else:
            is_own = attack.player == self.player and not game.find(Invasion)

        fleet = ships_in(game, game.planets[attack.planet].system, self.player) if is_own else []
        return bool(of_kind(fleet, UnitKind.DREADNOUGHT, UnitKind.WAR_SUN) and self._victims(game, attack.planet))

    @step
    def resolve(self, game: Game) -> Next:
        attack = game.find(Invasion) or game.within(Bombardment)
        if isinstance(attack, Invasion):
            attack.count_forces(game)

        discard(game, self.player, game.players[self.player].action_cards)
        return destroy(self._victims(game, attack.planet), Cause.ABILITY, self.player)

    def _victims(self, game: Game, planet: PlanetId) -> list[Unit]:
        return [unit for unit in troops_on(game, planet) if unit.owner != self.player]
