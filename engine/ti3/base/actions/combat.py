"""Cards for battles."""

from dataclasses import replace

from data.ti3 import UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Option
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.archetypes.action_cards import AtASystem, AtAUnit, BattleCard
from engine.ti3.rules.aside import ANY_TIME
from engine.ti3.rules.battle import Battle, Cause
from engine.ti3.rules.casualties import Casualties, Exposure
from engine.ti3.rules.combat_round import CombatRound, SpaceRound
from engine.ti3.rules.command_counters import is_activated, place_spare_counter, spare_counters
from engine.ti3.rules.destruction import Damage, destroy
from engine.ti3.rules.geography import is_empty, lanes_of
from engine.ti3.rules.movement import Movement
from engine.ti3.rules.retreat import Retreat, can_leave
from engine.ti3.rules.rolls import CombatRoll, Die, Firepower
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.rules.space_cannon import can_fire
from engine.ti3.rules.units import of_kind, sheet_of, still_there
from engine.ti3.sources import ActionCard
from engine.ti3.state import Game, Unit

HEAVY_SHIPS = (UnitKind.DREADNOUGHT, UnitKind.WAR_SUN)


class MoraleBoost(ActionCard):
    window = When(CombatRound)
    lasts = CombatRound
    advice = Advice.PLAY

    def applies(self, game: Game, combat: CombatRound) -> bool:
        return self.player in combat.sides

    @modifies
    def embolden(self, game: Game, power: Firepower) -> None:
        if power.player == self.player:
            power.bonus += 1


class DirectHit(AtAUnit, ActionCard):
    window = After(Damage)
    ambush = True
    advice = Advice.PLAY

    def units(self, game: Game) -> list[Unit]:
        battle, damage = game.find(SpaceBattle), game.within(Damage)
        if not battle or self.player not in battle.sides or damage.player == self.player:
            return []

        return [ship for ship in still_there(game, damage.units) if ship.damaged]

    def strike(self, game: Game, ship: Unit) -> Next:
        return destroy([ship], by=self.player)


class EmergencyRepairs(AtASystem, ActionCard):
    window = (ANY_TIME, After(Damage))
    ambush = True
    advice = Advice.ASK

    def applies(self, game: Game, event: Procedure) -> bool:
        return (not isinstance(event, Damage) or event.player == self.player) and bool(self.targets(game))

    def targets(self, game: Game) -> list[Position]:
        return [ship.system for ship in of_kind(game.units_of(self.player), *HEAVY_SHIPS) if ship.damaged]

    def affect(self, game: Game, system: Position) -> None:
        for ship in of_kind(game.units_in(system, self.player), *HEAVY_SHIPS):
            ship.damaged = False
        game.log(_("{player} repairs their ships in {system}.", player=self.player, system=system))


class StationFire(CombatRoll):
    """A space dock rolls as a PDS would."""

    def gather_dice(self, game: Game) -> list[Die]:
        pds = replace(game.units[self.units[0]], kind=UnitKind.PDS)
        power = settle(game, Firepower(pds, self.cause, self.target, self.system, None, dice=3))
        needs = sheet_of(game, pds).combat - power.bonus
        return [Die(needs=needs, unit=pds.id, kind=pds.kind) for _die in range(power.dice)]


class ExperimentalBattlestation(AtAUnit, ActionCard):
    window = After(Movement)
    ambush = True
    advice = Advice.ASK

    def units(self, game: Game) -> list[Unit]:
        return [dock for dock in game.units_of(self.player, UnitKind.SPACE_DOCK) if self._in_range(game, dock)]

    def strike(self, game: Game, dock: Unit) -> Next:
        target, system = game.within(Movement).player, self._in_range(game, dock)[0]
        return StationFire(
            player=self.player, purpose=Cause.SPACE_CANNON, units=[dock.id], target=target, system=system
        )

    def _in_range(self, game: Game, dock: Unit) -> list[Position]:
        movement, pds = game.within(Movement), replace(dock, kind=UnitKind.PDS)
        entered = [route[-1] for route in movement.routes.values() if movement.player != self.player]
        return [system for system in entered if can_fire(game, pds, movement.player, system)]


class FighterPrototype(BattleCard):
    lasts = SpaceBattle
    advice = Advice.PLAY

    def is_useful(self, game: Game) -> bool:
        return bool(self.own_ships(game, UnitKind.FIGHTER))

    @modifies
    def sharpen(self, game: Game, power: Firepower) -> None:
        is_fighter = power.player == self.player and power.unit.kind is UnitKind.FIGHTER
        if is_fighter and power.in_a_round and game.within(SpaceBattle).round == 1:
            power.bonus += 2


class IntoTheBreach(AtAUnit, BattleCard):
    window = When(SpaceBattle)
    lasts = SpaceBattle
    later = When(Damage)
    advice = Advice.ASK

    hits_taken: int = 0

    def applies(self, game: Game, battle: SpaceBattle) -> bool:
        return self.player in battle.sides and bool(self.units(game))

    def units(self, game: Game) -> list[Unit]:
        return self.own_ships(game, UnitKind.DREADNOUGHT)

    def follows_up(self, game: Game, damage: Damage) -> bool:
        return self.unit in damage.units

    def follow_up(self, game: Game) -> None:
        for effect in self.in_force(game):
            effect.hits_taken += effect.unit == self.unit

    @modifies
    def embolden(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.in_a_round:
            power.bonus += 1

    @modifies
    def draw_fire(self, game: Game, exposure: Exposure) -> None:
        if self.hits_taken < 2:
            exposure.first += [ship for ship in exposure.units if ship.id == self.unit]


class Minelayers(BattleCard):
    """Its hits are taken with those of the first round, or never (FAQ)."""

    lasts = SpaceBattle
    later = When(SpaceRound)
    advice = Advice.PLAY

    hits: int = 0

    def is_useful(self, game: Game) -> bool:
        return game.within(SpaceBattle).defender == self.player and bool(self.own_ships(game, UnitKind.CRUISER))

    @step
    def aim(self, game: Game) -> None:
        self.hits = len(self.own_ships(game, UnitKind.CRUISER))

    def follows_up(self, game: Game, combat: SpaceRound) -> bool:
        return combat.number == 1

    def follow_up(self, game: Game) -> None:
        automatic = game.within(SpaceRound).automatic
        automatic[self.player] = automatic.get(self.player, 0) + self.hits


class Reroll(ActionCard, abstract=True):
    """Has one die of a combat roll rolled again."""

    ambush = True

    die: int | None = None

    def choose_die(self, game: Game) -> None:
        """The player's likeliest miss comes first, or else the opponent's luckiest hit."""
        roll = game.within(CombatRoll)
        is_own = roll.player == self.player
        ranked = sorted(roll.dice, key=lambda die: (die.hits == is_own, die.needs if is_own else -die.needs))
        options = {
            (name := f"{die.kind}/{die.face}/{die.needs}"): Option(
                name,
                roll.dice.index(die),
                _("{unit} {faces} (needs {needs})", unit=die.kind or "", faces=[die.face], needs=die.needs),
            )
            for die in ranked
        }
        self.die = self.choose_option(_("Choose a die"), list(options.values()))

    def roll_again(self, game: Game) -> None:
        if self.die is not None:
            roll = game.within(CombatRoll)
            roll.roll(game, [roll.dice[self.die]])


class Recheck(Reroll):
    window = After(CombatRoll)
    advice = Advice.ASK

    def applies(self, game: Game, roll: CombatRoll) -> bool:
        battle = game.find(Battle)
        return battle is not None and self.player in battle.sides

    @step
    def aim(self, game: Game) -> None:
        self.choose_die(game)

    @step
    def resolve(self, game: Game) -> None:
        self.roll_again(game)


class ShieldsHolding(ActionCard):
    window = When(Casualties)
    ambush = True
    advice = Advice.PLAY

    def applies(self, game: Game, casualties: Casualties) -> bool:
        return casualties.player == self.player and casualties.cause is Cause.SPACE_BATTLE and casualties.hits > 0

    @step
    def resolve(self, game: Game) -> None:
        game.within(Casualties).count_off(2)


class SkilledRetreat(AtASystem, ActionCard):
    """It is no ordinary retreat, so a ban on those does not stop it (FAQ)."""

    window = When(SpaceRound)
    advice = Advice.ASK

    def targets(self, game: Game) -> list[Position]:
        combat = game.within(SpaceRound)
        if self.player not in combat.sides or not game.within(Battle).is_contested(game):
            return []

        if not can_leave(game, self.player, combat.system) or not spare_counters(game, self.player):
            return []

        adjacent = lanes_of(game, self.player)[combat.system]
        havens = [system for system in adjacent if self._is_safe(game, system)]
        return sorted(havens, key=lambda system: -len(game.units_in(system)))

    def affect(self, game: Game, refuge: Position) -> Next:
        place_spare_counter(game, self.player, refuge)
        return Retreat(player=self.player, system=game.within(SpaceRound).system, refuge=refuge)

    def _is_safe(self, game: Game, system: Position) -> bool:
        is_friendly = {unit.owner for unit in game.units_in(system)} == {self.player}
        return (is_friendly or is_empty(game, system)) and not is_activated(game, self.player, system)
