"""Cards for space battles."""

from data.ti3 import Rule, UnitKind
from engine.core.abilities.ability import Advice, MayUse
from engine.core.abilities.alternation import Play
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _, _n
from engine.hexes import Position
from engine.ti3.archetypes.action_cards import AimedTwice, BattleCard, dearest_first
from engine.ti3.base.actions.combat import HEAVY_SHIPS, Minelayers, Reroll
from engine.ti3.base.actions.sabotage import Sabotage
from engine.ti3.rules.action_cards import ActionCardPlayed
from engine.ti3.rules.activation import Activation
from engine.ti3.rules.aside import ANY_TIME
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.card_dice import Volley
from engine.ti3.rules.casualties import Casualties
from engine.ti3.rules.combat_round import SpaceRound
from engine.ti3.rules.destruction import Destruction, destroy
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.immunity import may_target
from engine.ti3.rules.limits import KeepLimits
from engine.ti3.rules.mines import enemy_mines_in, remove_mine
from engine.ti3.rules.movement import Movement
from engine.ti3.rules.placement import PlaceUnits, harbours
from engine.ti3.rules.production import Production
from engine.ti3.rules.retreat import MayEscape, Refuges, Retreat, refuges_of
from engine.ti3.rules.rolls import CombatRoll, Die, Firepower
from engine.ti3.rules.shipyards import Yard, yards_in
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.rules.status_phase import StatusPhase
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.rules.units import CAPITAL_SHIPS, RANK, SHIPS, Sheet, enemy_ships_in, of_kind, sheet_of
from engine.ti3.sources import ActionCard
from engine.ti3.state import NEUTRAL, Game, Unit, UnitId
from engine.ti3.topics import Topic


class Hush(ActionCard, abstract=True):
    """While it holds, no action card but Sabotage is played."""

    @modifies
    def bar(self, game: Game, use: MayUse) -> None:
        if isinstance(use.ability, ActionCard) and not isinstance(use.ability, Sabotage):
            use.forbid()


class CommunicationsBreakdown(Hush, BattleCard):
    lasts = SpaceBattle
    advice = Advice.ASK


class AfterALoss(ActionCard, abstract=True):
    window = After(Destruction)
    ambush = True
    advice = Advice.ASK

    def wrecks(self, game: Game) -> list[Unit]:
        """The player's ships that have just been lost in a space battle, the dearest first."""
        battle, destruction = game.find(SpaceBattle), game.within(Destruction)
        if not battle or destruction.player != self.player or self.player not in battle.sides:
            return []

        return sorted(of_kind(destruction.lost, *SHIPS), key=lambda ship: -RANK[ship.kind])

    def applies(self, game: Game, destruction: Destruction) -> bool:
        return bool(self.wrecks(game))


class CourageousToTheEnd(AfterALoss):
    @step
    def resolve(self, game: Game) -> Next:
        battle, best = game.within(SpaceBattle), min(sheet_of(game, ship).combat for ship in self.wrecks(game))
        opponent = battle.opponent_of(self.player)
        assert opponent
        dice = [Die(needs=best), Die(needs=best)]
        return Volley(player=self.player, purpose=self.card, dice=dice, target=opponent, system=battle.system)


class MilitaryForesight(AfterALoss):
    later = When(StatusPhase)

    kind: UnitKind | None = None

    @step
    def aim(self, game: Game) -> None:
        self.kind = self.choose(_("Choose a unit"), [ship.kind for ship in self.wrecks(game)])

    @step
    def resolve(self, game: Game) -> None:
        self.lay_out(game)

    def follow_up(self, game: Game) -> Next:
        assert self.kind
        self.put_away(game)
        return [PlaceUnits(player=self.player, kind=self.kind, places=[*harbours(game, self.player)]), KeepLimits()]


class EnhancedArmor(ActionCard):
    window = ACTION
    lasts = GameRound

    @modifies
    def toughen(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.CRUISER:
            sheet.sustains = True


class ExperimentalWeaponry(BattleCard):
    window = When(SpaceRound)
    lasts = SpaceRound
    later = When(Casualties)
    advice = Advice.PLAY

    def is_useful(self, game: Game) -> bool:
        enemies = self.enemy_ships(game)
        return bool(self.own_ships(game, *HEAVY_SHIPS)) and 0 < len(of_kind(enemies, UnitKind.FIGHTER)) < len(enemies)

    def follows_up(self, game: Game, casualties: Casualties) -> bool:
        return casualties.by == self.player and casualties.cause is Cause.SPACE_BATTLE

    def follow_up(self, game: Game) -> None:
        dice = game.within(SpaceRound).dice.get(self.player, [])
        game.within(Casualties).heavy = sum(die.hits for die in dice if die.kind in HEAVY_SHIPS)


class FaultyTargetingSystems(Reroll):
    """Which of its three effects it has follows from the moment at which it is played."""

    window = (When(ActionCardPlayed), After(CombatRoll), ANY_TIME)
    advice = Advice.ASK

    mine: tuple[Seat, Position] | None = None

    def applies(self, game: Game, event: Procedure) -> bool:
        if isinstance(event, ActionCardPlayed):
            return event.card == Minelayers.card and event.player != self.player

        if isinstance(event, CombatRoll):
            return event.player != self.player and event.cause in (Cause.SPACE_CANNON, Cause.INVASION_DEFENCE)

        return bool(self._mines(game))

    @step
    def aim(self, game: Game) -> None:
        if self._is_aside(game):
            self.mine = self.choose_option(_("Choose a space mine"), self._mines(game))
        elif not game.find(ActionCardPlayed):
            self.choose_die(game)

    @step
    def resolve(self, game: Game) -> None:
        if self.mine:
            owner, system = self.mine
            if owner in game.systems[system].mines:
                remove_mine(game, owner, system)
        elif self.die is None:
            game.within(ActionCardPlayed).cancel_card(game)
        else:
            self.roll_again(game)

    def _is_aside(self, game: Game) -> bool:
        return not isinstance(game.stack[game.depth_of(self) - 1], Play)

    def _mines(self, game: Game) -> list[Option[tuple[Seat, Position]]]:
        mines = {(owner, system) for system in game.systems for owner in enemy_mines_in(game, system, self.player)}
        return [Option(f"space_mine/{owner}/{system}", (owner, system)) for owner, system in sorted(mines)]


class FlankingTactic(BattleCard):
    lasts = SpaceBattle
    advice = Advice.ASK

    @modifies
    def pin(self, game: Game, escape: MayEscape) -> None:
        if escape.player != self.player:
            escape.forbid()


class FriendlyFire(BattleCard):
    advice = Advice.PLAY

    def is_useful(self, game: Game) -> bool:
        return len(self.enemy_ships(game, UnitKind.FIGHTER)) > max(1, len(self.enemy_ships(game, *CAPITAL_SHIPS)))

    @step
    def resolve(self, game: Game) -> Next:
        fighters = self.enemy_ships(game, UnitKind.FIGHTER)
        return destroy(fighters[: len(fighters) // 2], by=self.player)


class RuleByTerror(BattleCard):
    advice = Advice.PLAY

    def is_useful(self, game: Game) -> bool:
        return bool(self.own_ships(game, UnitKind.WAR_SUN)) or len(self.own_ships(game, UnitKind.DREADNOUGHT)) >= 2

    @step
    def resolve(self, game: Game) -> Next:
        return Ultimatum(player=self.opponent(game), by=self.player, system=game.within(SpaceBattle).system)


class Ultimatum(Procedure):
    player: Seat
    by: Seat
    system: Position

    @step
    def choose(self, game: Game) -> Next:
        refuges = (
            Refuges(NEUTRAL, self.system, []) if self.player == NEUTRAL else refuges_of(game, self.player, self.system)
        )
        question = Choose(
            seat=self.player,
            topic=Topic.RETREAT,
            prompt=_("Retreat from {system} at once?", system=self.system),
            rule=Rule.RETREAT,
            options=named(refuges.systems),
            decline=_n("Take {count} hit", "Take {count} hits", 2),
            suggestion=dict.fromkeys(refuges.systems[:1], 1),
        )
        if refuge := self.pick_or_decline(question):
            return [refuges.tolls.get(refuge), Retreat(player=self.player, system=self.system, refuge=refuge)]

        return Casualties(player=self.player, by=self.by, hits=2, cause=Cause.ABILITY, system=self.system)


class SurpriseAssault(ActionCard):
    """The docks build before the battle in place of after it."""

    window = After(Activation)
    lasts = TacticalAction
    later = After(Movement)
    advice = Advice.PLAY

    def applies(self, game: Game, activation: Activation) -> bool:
        is_own = activation.player == self.player and game.find(TacticalAction) is not None
        system = activation.system
        return is_own and bool(enemy_ships_in(game, system, self.player) and yards_in(game, self.player, system))

    def follow_up(self, game: Game) -> Next:
        return Production(player=self.player, system=game.within(TacticalAction).system)

    @modifies
    def run_the_blockade(self, game: Game, yard: Yard) -> None:
        if yard.dock.owner == self.player and yard.dock.system == game.within(TacticalAction).system:
            yard.systems = [yard.dock.system]
            yard.idle |= game.find(Movement) is None


class TargetTheirFlagship(AimedTwice, BattleCard):
    window = When(SpaceBattle)
    lasts = SpaceBattle
    advice = Advice.ASK
    prompt = _("Which of your ships fires?")
    second_prompt = _("At which ship?")

    gunner: UnitId | None = None

    def applies(self, game: Game, battle: SpaceBattle) -> bool:
        return self.player in battle.sides and battle.is_contested(game)

    def firsts(self, game: Game) -> list[str]:
        return list(dearest_first(game, self.own_ships(game)))

    def seconds(self, game: Game, gunner: str) -> list[str]:
        ships = [ship for ship in self.enemy_ships(game) if may_target(game, self.player, self.card, ship)]
        return list(dearest_first(game, ships))

    @step
    def take_hold(self, game: Game) -> Next:
        ship = dearest_first(game, self.own_ships(game)).get(self.target or "")
        self.gunner = ship.id if ship else None
        return super().take_hold(game)

    def affect_both(self, game: Game, gunner: str, flagship: str) -> Next:
        ship = dearest_first(game, self.own_ships(game))[gunner]
        return Volley(
            player=self.player,
            purpose=self.card,
            dice=[Die(needs=sheet_of(game, ship).combat, unit=ship.id, kind=ship.kind)],
            target=self.opponent(game),
            system=ship.system,
            among=[dearest_first(game, self.enemy_ships(game))[flagship].id],
        )

    @modifies
    def reload(self, game: Game, power: Firepower) -> None:
        if power.unit.id == self.gunner and power.in_a_round and game.within(SpaceBattle).round == 1:
            power.dice = 0
