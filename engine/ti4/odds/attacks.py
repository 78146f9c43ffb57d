"""The battles of an attack in a game: one that is under way, or one that a player has in mind."""

from dataclasses import replace

from data.ti4 import Phase, PlanetId
from engine.core.decks import Deck
from engine.core.procedure import FINISHED, Procedure
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.abilities import Ability
from engine.ti4.cards.technologies.cybernetic import GravitonLaserSystem
from engine.ti4.cards.technologies.warfare import MagenDefenseGrid, PlasmaScoringTarget
from engine.ti4.odds.battle import Battle, Stage
from engine.ti4.odds.opening import MODELS
from engine.ti4.odds.staging import Side, check_units, deploy
from engine.ti4.rules.ground_combat import GroundCombat
from engine.ti4.rules.hits import AssignHits
from engine.ti4.rules.invasion import Invasion, landers
from engine.ti4.rules.movement import MoveShips, Muster
from engine.ti4.rules.rolls import Exchange, Roll
from engine.ti4.rules.space_cannon import FireCannons, SpaceCannonOffense, cannons
from engine.ti4.rules.space_combat import SpaceCombat, SpaceCombatRound
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.rules.task_force import task_force
from engine.ti4.rules.units import remove, still_there, taken
from engine.ti4.state import Effect, Game
from engine.ti4.timing import Window
from engine.ti4.topics import Topic

LASTING = (TacticalAction, Invasion, SpaceCombat, GroundCombat)
"""What a card that has been played must last for, in order to count. One that lasts a round does not."""


def battles_ahead(view: Game) -> list[Battle]:
    """What is still to be fought in the tactical action that is going on, once its ships have arrived."""
    if view.now.supposed_from:
        view = Game.model_validate_json(view.now.supposed_from)

    if invasion := view.find(Invasion):
        return _invasion_ahead(view, invasion)

    if combat := view.find(SpaceCombat):
        return _combat_ahead(view, combat)

    if offense := view.find(SpaceCannonOffense):
        return _battles(
            _board(view, offense.player, offense.system), offense.player, offense.system, Stage.CANNON_OFFENSE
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
        game.effects = []

    if fleet:
        check_units(fleet)
        sheet = game.players[attacker]
        sheet.technologies = list(dict.fromkeys([*sheet.technologies, *fleet.technologies]))
        remove(game, [unit for unit in game.units_in(system, attacker) if not unit.planet])
        deploy(game, attacker, fleet, system, None)
    else:
        muster = Muster(game, attacker, system)
        for unit in taken(game, muster.question().read(task_force(muster.navigator, system, muster.units))):
            unit.system, unit.planet = system, None

    return _battles(game, attacker, system, Stage.CANNON_OFFENSE)


def _board(view: Game, attacker: Seat, system: Position) -> Game:
    """The public facts alone. Nobody holds a card or has given an order, and outside a phase nothing is scored."""
    game = Game.model_validate_json(view.view(None).model_dump_json(exclude={"stack", "offers", "note_suspects"}))
    game.phase, game.speaker, game.active_player = Phase.SETUP, attacker, attacker
    game.decks = {name: Deck(name=name) for name in game.decks}
    game.briefed = []
    for player in game.players.values():
        player.action_cards, player.notes, player.secrets, player.looking_at = [], [], [], []

    # Cards that have been played look up the action that they were played in.
    game.active_system = system
    game.stack = [TacticalAction(player=attacker, system=system, at=FINISHED)]
    if view.find(Invasion):
        game.stack.append(Invasion(player=attacker, system=system, at=FINISHED))

    played = [effect.ability for effect in game.effects if isinstance(effect.ability, Ability)]
    game.effects = [
        Effect(ability=ability, until=len(game.stack) if ability.lasts is SpaceCombat else None)
        for ability in played
        if ability.lasts in LASTING and not isinstance(ability, PlasmaScoringTarget)
    ]
    for ability in played:
        exhausted = game.players[ability.player].exhausted
        # It has been exhausted for the dice that are next, so it is as good as ready.
        if isinstance(ability, GravitonLaserSystem | MagenDefenseGrid) and ability.card in exhausted:
            exhausted.remove(ability.card)

    return game


def _battles(game: Game, attacker: Seat, system: Position, stage: Stage, defender: Seat | None = None) -> list[Battle]:
    fleets = [ship.owner for ship in game.ships_in(system) if ship.owner != attacker]
    gunners = [seat for seat in game.others(attacker) if cannons(game, seat, system)]
    if not defender and game.ships_in(system, attacker):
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
    return [Battle(game, attacker, owner, system, planet, Stage.BOMBARDMENT) for planet, owner in planets.items()]


def _defended(game: Game, attacker: Seat, system: Position) -> dict[PlanetId, Seat]:
    return {
        planet: owner
        for planet in game.planets_in(system)
        if (owner := game.planets[planet].owner) and owner != attacker
        if any(unit.kind.is_ground_force for unit in game.units_on(planet, owner))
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

    return _battles(game, move.player, move.system, Stage.CANNON_OFFENSE)


def _combat_ahead(view: Game, combat: SpaceCombat) -> list[Battle]:
    if combat.decided:
        return []

    game, fight = _board(view, combat.attacker, combat.system), view.find(SpaceCombatRound)
    is_barrage = fight and view.find(Exchange) and not _has_begun(fight, "announce_retreats")
    is_under_way = fight and (fight.number > 1 or (_has_begun(fight, "anti_fighter_barrage") and not is_barrage))
    if is_under_way and not _may_yet_be_opened(view, combat):
        return _battles(game, combat.attacker, combat.system, Stage.LATER_SPACE_ROUNDS, combat.defender)

    if fight and (window := _opening_window(view, fight)):
        battles = _battles(game, combat.attacker, combat.system, Stage.SPACE_COMBAT, combat.defender)
        return [replace(battle, used=frozenset(window.used)) for battle in battles]

    # Otherwise the opening is judged as a whole, so what has happened in it so far is taken back.
    game.units |= {unit.id: unit.twin() for unit in combat.opening_forces}
    game.effects = [effect for effect in game.effects if effect.until is None]
    return _battles(game, combat.attacker, combat.system, Stage.SPACE_COMBAT, combat.defender)


def _may_yet_be_opened(view: Game, combat: SpaceCombat) -> bool:
    """A draft runs on to the first dice as if the opponent had passed, who would in fact use Ambush and its like."""
    drafter = view.now.rehearsing
    if drafter not in combat.sides or combat.volleys:
        return False

    return any(kind.optional and any(kind.held_by(view, combat.opponent(drafter))) for kind in MODELS)


def _opening_window(view: Game, fight: SpaceCombatRound) -> Window | None:
    """The window as a round begins, unless an ability that bears on the odds is halfway through."""
    within = view.stack[view.depth_of(fight) + 1 :]
    is_at_rest = not any(type(procedure) in MODELS for procedure in within)
    return within[0] if within and isinstance(within[0], Window) and is_at_rest else None


def _invasion_ahead(view: Game, invasion: Invasion) -> list[Battle]:
    attacker, system = invasion.player, invasion.system
    game = _board(view, attacker, system)
    if not _has_begun(invasion, "commit_ground_forces"):
        return _invasions(game, attacker, system)

    has_landed = bool(invasion.landed_on) or _has_begun(invasion, "find_cannons")
    battles = []
    for planet, owner in _defended(game, attacker, system).items():
        board = game if has_landed else _all_landed(view, invasion, planet)
        if board.units_on(planet, attacker):
            stage = Stage.CANNON_DEFENSE if _is_yet_to_fire(view, invasion, planet) else Stage.GROUND_COMBAT
            battles.append(Battle(board, attacker, owner, system, planet, stage))

    return battles


def _all_landed(view: Game, invasion: Invasion, planet: PlanetId) -> Game:
    game = _board(view, invasion.player, invasion.system)
    for unit in landers(game, invasion.player, invasion.system):
        unit.planet = planet

    return game


def _is_yet_to_fire(view: Game, invasion: Invasion, planet: PlanetId) -> bool:
    if not _has_begun(invasion, "find_cannons"):
        return True

    firing = view.find(FireCannons)
    is_waiting = planet in invasion.pending and not _has_begun(invasion, "space_cannon_defense")
    return is_waiting or (firing is not None and firing.planet == planet)
