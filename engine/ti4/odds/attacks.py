"""The battles of an attack in a game: one that is under way, or one that a player has in mind."""

from dataclasses import replace

from data.ti4 import Phase, PlanetId
from engine.core.abilities.alternation import Window
from engine.core.abilities.table import Effect
from engine.core.abilities.triggers import Timing, When
from engine.core.decks import Deck
from engine.core.procedure import FINISHED, Procedure
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.abilities import Ability
from engine.ti4.odds.battle import AttackStep, Battle
from engine.ti4.odds.models import Model
from engine.ti4.odds.relevance import IN_BATTLE, choices, holds_sway_over, is_used, model_of
from engine.ti4.odds.staging import Side, check_units, deploy
from engine.ti4.rules.combat import Combat, CombatRound
from engine.ti4.rules.ground_combat import GroundCombat
from engine.ti4.rules.hits import AssignHits
from engine.ti4.rules.invasion import Invasion, landers
from engine.ti4.rules.movement import MoveShips, Muster
from engine.ti4.rules.roles import is_ground_force, ships_in
from engine.ti4.rules.rolls import Exchange, Roll
from engine.ti4.rules.space_cannon import FireCannons, SpaceCannonOffense, Unfired, cannons
from engine.ti4.rules.space_combat import SpaceCombat, SpaceCombatRound
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.rules.task_force import task_force
from engine.ti4.rules.units import remove, still_there, taken
from engine.ti4.state import Game
from engine.ti4.topics import Topic

BRIEF = (CombatRound, Roll, AssignHits)
"""A card that has been played does not count if it lasts only for one of these."""


def battles_ahead(view: Game) -> list[Battle]:
    """What is still to be fought in the tactical action that is going on, once its ships have arrived."""
    if isinstance(unfired := view.now.supposition, Unfired):
        game = _board(unfired.taken_back(view), unfired.player, unfired.system)
        return _battles(game, unfired.player, unfired.system, AttackStep.CANNON_OFFENSE)

    if invasion := view.find(Invasion):
        return _invasion_ahead(view, invasion)

    if combat := view.find(SpaceCombat):
        return _combat_ahead(view, combat)

    if offense := view.find(SpaceCannonOffense):
        return _battles(
            _board(view, offense.player, offense.system), offense.player, offense.system, AttackStep.CANNON_OFFENSE
        )

    if move := view.find(MoveShips):
        return _arrival_ahead(view, move)

    return []


def is_rift_ahead(view: Game) -> bool:
    """Whether a draft has stopped in mid-move, for the dice of a gravity rift."""
    move = view.find(MoveShips)
    return move is not None and ((move.at == "after" and move.declared is None) or _is_vanguard_in_rift(move))


def _is_vanguard_in_rift(move: MoveShips) -> bool:
    return move.at == "move" and any(key.startswith(Topic.MOVE_AHEAD) for key in move.replies.get(move.player, {}))


def is_yet_to_move(view: Game) -> bool:
    action = view.find(TacticalAction)
    return action is not None and not _has_begun(action, "space_cannon_offense")


def are_hits_pending(view: Game) -> bool:
    """Whether dice lie on the table that have not taken their toll yet."""
    exchange, roll = view.find(Exchange), view.find(Roll)
    return bool(view.find(AssignHits) or (exchange and exchange.hits) or (roll and roll.dice))


def battles_for(view: Game, attacker: Seat, system: Position, fleet: Side | None = None) -> list[Battle]:
    """If a player attacked a system with this fleet, or else with all that the game would suggest."""
    game = _board(view, attacker, system)
    if system != view.active_system or view.find(SpaceCombat):
        game.effects = [Effect(ability=ability, until=None) for ability in _played(game) if not ability.lasts]

    if fleet:
        check_units(fleet)
        sheet = game.players[attacker]
        sheet.technologies = list(dict.fromkeys([*sheet.technologies, *fleet.technologies]))
        sheet.leaders = list(dict.fromkeys([*sheet.leaders, *fleet.leaders]))
        sheet.locked = [card for card in sheet.locked if card not in fleet.leaders]
        sheet.relics = list(dict.fromkeys([*sheet.relics, *fleet.relics]))
        remove(game, [unit for unit in game.units_in(system, attacker) if not unit.planet])
        deploy(game, attacker, fleet, system, None)
    else:
        muster = Muster(game, attacker, system)
        for unit in taken(game, muster.question().read(task_force(muster.navigator, system, muster.units))):
            unit.system, unit.planet = system, None

    return _battles(game, attacker, system, AttackStep.CANNON_OFFENSE)


def _board(view: Game, attacker: Seat, system: Position) -> Game:
    """The public facts alone. Nobody holds a card or has given an order, and outside a phase nothing is scored."""
    game = Game.model_validate_json(view.view(None).model_dump_json(exclude={"stack", "offers", "note_suspects"}))
    game.phase, game.speaker, game.active_player = Phase.SETUP, attacker, attacker
    game.decks = {name: Deck(name=name) for name in game.decks}
    game.briefed = []
    for player in game.players.values():
        player.action_cards, player.notes, player.secrets, player.looking_at = [], [], [], []
        player.points = 0  # Nobody wins the game in the middle of a trial.

    # Cards that have been played look up the action that they were played in.
    game.active_system = system
    game.stack = [TacticalAction(player=attacker, system=system, at=FINISHED)]
    if view.find(Invasion):
        game.stack.append(Invasion(player=attacker, system=system, at=FINISHED))

    for ability in filter(_is_brief, _played(view)):
        exhausted = game.players[ability.player].exhausted
        # It has been exhausted for the dice that are next, so it is as good as ready.
        if is_used(type(ability)) and ability.card in exhausted:
            exhausted.remove(ability.card)

    game.effects = [
        Effect(ability=ability, until=len(game.stack) if _ends_with_space_combat(view, ability) else None)
        for ability in _played(game)
        if _counts(ability)
    ]
    return game


def _played(game: Game) -> list[Ability]:
    return [effect.ability for effect in game.effects if isinstance(effect.ability, Ability)]


def _is_brief(ability: Ability) -> bool:
    return ability.lasts is not None and issubclass(ability.lasts, BRIEF)


def _counts(ability: Ability) -> bool:
    kind = type(ability)
    return holds_sway_over(kind, IN_BATTLE) and model_of(kind) is not Model.NO_BEARING and not _is_brief(ability)


def _ends_with_space_combat(view: Game, ability: Ability) -> bool:
    return ability.lasts is not None and isinstance(view.find(ability.lasts), SpaceCombat)


def _battles(
    game: Game, attacker: Seat, system: Position, stage: AttackStep, defender: Seat | None = None
) -> list[Battle]:
    fleets = [ship.owner for ship in ships_in(game, system) if ship.owner != attacker]
    gunners = [seat for seat in game.others(attacker) if cannons(game, seat, system)]
    if not defender and ships_in(game, system, attacker):
        defender = next(iter([*fleets, *gunners]), None)

    if not defender and fleets:
        return []

    invasions = _invasions(game, attacker, system)
    if not defender:
        return invasions

    planets = [invasion.planet for invasion in invasions]
    return [Battle(game, attacker, defender, system, planet, stage) for planet in (None, *planets)]


def _invasions(game: Game, attacker: Seat, system: Position) -> list[Battle]:
    planets = _defended(game, attacker, system) if landers(game, attacker, system) else {}
    return [Battle(game, attacker, owner, system, planet, AttackStep.BOMBARDMENT) for planet, owner in planets.items()]


def _defended(game: Game, attacker: Seat, system: Position) -> dict[PlanetId, Seat]:
    return {
        planet: owner
        for planet in game.planets_in(system)
        if (owner := game.defender_of(planet)) and owner != attacker
        if any(is_ground_force(game, unit) for unit in game.units_on(planet, owner))
        or cannons(game, owner, system, planet)
    }


def _has_begun(procedure: Procedure, step: str) -> bool:
    return procedure.at not in ("", *procedure.steps[: procedure.steps.index(step) + 1])


def _arrival_ahead(view: Game, move: MoveShips) -> list[Battle]:
    """For ships that have come and may be reacted to, or that are supposed to get past a gravity rift."""
    if move.at != FINISHED and not is_rift_ahead(view):
        return []

    game = _board(view, move.player, move.system)
    if is_rift_ahead(view):
        muster = Muster(view, move.player, move.system, grounded=move.arrived, boosts_used=move.boosts_used)
        question = muster.question()
        chosen = move.ask(replace(question, topic=Topic.MOVE_AHEAD) if _is_vanguard_in_rift(move) else question)
        for unit in [*taken(game, chosen), *still_there(game, move.declared or ())]:
            unit.system, unit.planet = move.system, None

    return _battles(game, move.player, move.system, AttackStep.CANNON_OFFENSE)


def _combat_ahead(view: Game, combat: SpaceCombat) -> list[Battle]:
    if combat.decided:
        return []

    game, fight = _board(view, combat.attacker, combat.system), view.find(SpaceCombatRound)
    is_barrage = fight and view.find(Exchange) and not _has_begun(fight, "announce_retreats")
    is_under_way = fight and (fight.number > 1 or (_has_begun(fight, "anti_fighter_barrage") and not is_barrage))
    used = _used_so_far(view)

    if is_under_way and not _may_yet_be_opened(view, combat):
        stage = AttackStep.LATER_SPACE_ROUNDS
    else:
        stage = AttackStep.SPACE_COMBAT
        if used is None:
            _take_back_opening(game, combat)

    battles = _battles(game, combat.attacker, combat.system, stage, combat.defender)
    return [replace(battle, used=used or frozenset()) for battle in battles]


def _ground_combat_ahead(view: Game, combat: GroundCombat) -> Battle:
    game, fight = _board(view, combat.attacker, combat.system), view.find(CombatRound)
    is_under_way = fight and (fight.number > 1 or _has_begun(fight, "roll_dice"))
    used = _used_so_far(view)

    if is_under_way and not _may_yet_be_opened(view, combat):
        stage = AttackStep.LATER_GROUND_ROUNDS
    else:
        stage = AttackStep.GROUND_COMBAT
        if used is None:
            _take_back_opening(game, combat)

    return Battle(game, *combat.sides, combat.system, combat.planet, stage, used=used or frozenset())


def _may_yet_be_opened(view: Game, combat: Combat) -> bool:
    """A draft runs on to the first dice as if the opponent had passed, who would in fact use what opens a combat."""
    drafter, fight = view.now.rehearsing, view.find(CombatRound)
    if drafter not in combat.sides or combat.volleys or not fight:
        return False

    passed_up = choices(view, combat.opponent(drafter), When(type(fight)))
    return any(model_of(kind) is not Model.FOR_ONE_ROUND for kind in passed_up)


def _used_so_far(view: Game) -> frozenset[str] | None:
    """In the window as a round begins. None if that is not open, or if an ability that counts is halfway through."""
    fight = view.find(CombatRound)
    within = view.stack[view.depth_of(fight) + 1 :] if fight else []
    if not within or not isinstance(within[0], Window) or within[0].timing is not Timing.WHEN:
        return None

    if any(isinstance(procedure, Ability) and is_used(type(procedure)) for procedure in within):
        return None

    return frozenset(within[0].used) - {ability.key for ability in _played(view) if _is_brief(ability)}


def _take_back_opening(game: Game, combat: Combat) -> None:
    """It is then judged as a whole."""
    if not combat.rounds:
        return

    game.effects = [effect for effect in game.effects if effect.until is None]
    remove(game, [unit for side in combat.sides for unit in combat.forces(game, side)])
    game.units |= {unit.id: unit.twin() for unit in combat.opening_forces}


def _invasion_ahead(view: Game, invasion: Invasion) -> list[Battle]:
    attacker, system = invasion.player, invasion.system
    game = _board(view, attacker, system)
    if not _has_begun(invasion, "commit_ground_forces"):
        return _invasions(game, attacker, system)

    has_landed = bool(invasion.landed_on) or _has_begun(invasion, "find_cannons")
    combat, battles = view.find(GroundCombat), []
    for planet, owner in _defended(game, attacker, system).items():
        board = game if has_landed else _all_landed(view, invasion, planet)
        if combat and combat.planet == planet and board.units_on(planet, attacker):
            battles.append(_ground_combat_ahead(view, combat))
        elif board.units_on(planet, attacker):
            stage = AttackStep.CANNON_DEFENSE if _is_yet_to_fire(view, invasion, planet) else AttackStep.GROUND_COMBAT
            battles.append(Battle(board, attacker, owner, system, planet, stage))

    return battles


def _all_landed(view: Game, invasion: Invasion, planet: PlanetId) -> Game:
    game = _board(view, invasion.player, invasion.system)
    for unit in landers(game, invasion.player, invasion.system):
        unit.system, unit.planet = invasion.system, planet

    return game


def _is_yet_to_fire(view: Game, invasion: Invasion, planet: PlanetId) -> bool:
    if not _has_begun(invasion, "find_cannons"):
        return True

    firing = view.find(FireCannons)
    is_waiting = planet in invasion.pending and not _has_begun(invasion, "space_cannon_defense")
    return is_waiting or (firing is not None and firing.planet == planet)
