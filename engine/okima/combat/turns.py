"""The rounds of a battle, and what happens in a piece's turn."""

from data.okima.numbers import NUMBERS
from data.okima.vocabulary import RANK, Keyword, ShipClass
from engine.okima.combat.battle import ATTACKER, Arena, Piece
from engine.okima.combat.damage import Blow
from engine.okima.combat.deployment import bring_in_reserves
from engine.okima.combat.firing import Salvo, check_takeover, strike
from engine.okima.combat.grid import Square, Stand, apart, is_on_board
from engine.okima.combat.gunnery import BEST_FACE, hits_of, is_direct
from engine.okima.combat.tactics import Attack, Captain, Decision, preferred
from engine.okima.state.units import Tactic


def fight(arena: Arena) -> None:
    """To the end, with both sides under their plans."""
    while piece := next_piece(arena):
        take_turn(arena, piece, Captain(arena, piece).decide())


def next_piece(arena: Arena) -> Piece | None:
    """The piece whose turn begins. Units act by falling initiative, the defender's first in a tie."""
    battle = arena.battle
    while not battle.is_decided:
        if battle.queue:
            piece = battle.pieces[battle.queue.pop(0)]
            if piece.square:
                _begin_turn(arena, piece)
                return piece
        elif battle.round < NUMBERS.battle_rounds:
            _begin_round(arena)
        else:
            _call_off_the_attack(arena)

    battle.keep_frame()
    return None


def _begin_round(arena: Arena) -> None:
    battle = arena.battle
    battle.keep_frame()
    battle.round += 1
    for piece in battle.pieces:
        piece.is_marked = piece.is_designated = piece.is_exposed = piece.has_moved = False
        piece.intercepts = []

    bring_in_reserves(arena)
    battle.queue = [
        piece.number for piece in sorted(battle.pieces, key=lambda each: (-each.sheet.initiative, each.side))
    ]


def _call_off_the_attack(arena: Arena) -> None:
    """After the last round the attacker retreats, or is lost if they cannot."""
    side = arena.battle.sides[ATTACKER]
    for piece in arena.battle.pieces:
        if piece.side == ATTACKER and not piece.has_left:
            piece.square, piece.has_left = None, True
            if not (side.can_retreat or side.stays) or Keyword.STATION in piece.whole.keywords:
                side.fallen += piece.members
                piece.members = []


def _begin_turn(arena: Arena, piece: Piece) -> None:
    if piece.is_emplaced:
        return

    piece.emp = max(0, piece.emp - 1)
    set_switches(arena, piece)
    _recover(arena, piece)
    _repair(arena, piece)
    _guard(arena, piece)

    keywords = piece.sheet.keywords
    if Keyword.COMMAND in keywords or Keyword.E_WARFARE in keywords:
        seen = [enemy for enemy in arena.enemies(piece) if not enemy.is_cloaked]
        favourites = preferred(arena.plan(piece).quarry, seen)
        seen.sort(key=lambda enemy: (enemy not in favourites, apart(piece.at, enemy.at)))
        if seen and arena.uses(piece, Keyword.COMMAND):
            seen[0].is_designated = True
        if Keyword.E_WARFARE in keywords:
            _stun(arena, piece, seen)


def set_switches(arena: Arena, piece: Piece) -> None:
    """Jammers do not put one another out (356)."""
    tactics, keywords = arena.plan(piece).tactics, piece.whole.keywords
    piece.is_jamming = Tactic.JAM in tactics and Keyword.JAMMER in keywords and not piece.is_overloaded
    piece.shows_hologram = Tactic.HOLOGRAM in tactics and bool(arena.uses(piece, Keyword.HOLOGRAM))

    pieces = arena.battle.on_board
    jammers = [each for each in pieces if each.is_jamming]
    for other in pieces:
        other.is_overloaded &= other.emp > 0
        jamming = [
            each for each in jammers if each is not other and apart(each.at, other.at) <= NUMBERS.equipment_range
        ]
        other.is_muted = other.is_overloaded or bool(jamming)
        if other.whole.machinery:
            arena.note(*(each.whole.sources[Keyword.JAMMER] for each in jamming))


def _recover(arena: Arena, piece: Piece) -> None:
    sheet, condition = piece.whole, piece.condition
    if condition.shield < sheet.shield:
        condition.shield += arena.uses(piece, Keyword.RECHARGING)

    if condition.armour < sheet.armour and piece.regenerates and arena.uses(piece, Keyword.REGENERATING):
        condition.armour = sheet.armour


def _neighbours(arena: Arena, piece: Piece) -> list[Piece]:
    return [friend for friend in arena.friends(piece) if apart(piece.at, friend.at) == 1]


def _repair(arena: Arena, piece: Piece) -> None:
    """EMP pips go first, then hull, armour and shield are restored (308)."""
    patient = max(_neighbours(arena, piece), key=lambda each: each.damage, default=None) if piece.repairs else None
    if patient is None or not patient.damage:
        return

    sheet, condition = patient.whole, patient.condition
    for _point in range(min(piece.repairs, patient.damage, arena.uses(piece, Keyword.REPAIR))):
        piece.repairs -= 1
        if patient.emp:
            patient.emp -= 1
        elif condition.hull < sheet.hull:
            condition.hull += 1
        elif condition.armour < sheet.armour:
            condition.armour += 1
        else:
            condition.shield += 1


def _guard(arena: Arena, piece: Piece) -> None:
    """Once a battle, as soon as an enemy is near, for the most damaged of itself and its neighbours (324)."""
    if Keyword.UNTOUCHABLE not in piece.whole.keywords:
        return

    for other in arena.battle.pieces:
        other.guardian = None if other.guardian == piece.number else other.guardian

    is_near = any(apart(piece.at, enemy.at) <= NUMBERS.equipment_range for enemy in arena.enemies(piece))
    if (is_near or piece.damage) and not piece.has_guarded:
        piece.has_guarded = bool(arena.uses(piece, Keyword.UNTOUCHABLE))
        max((piece, *_neighbours(arena, piece)), key=lambda each: each.damage).guardian = piece.number


def _stun(arena: Arena, piece: Piece, enemies: list[Piece]) -> None:
    """The first that it can reach loses its attack (336)."""
    for enemy in enemies:
        roll = NUMBERS.e_warfare_roll + apart(piece.at, enemy.at) + enemy.condition.shield // 2
        if roll <= BEST_FACE:
            arena.uses(piece, Keyword.E_WARFARE)
            enemy.is_stunned |= arena.roll() >= roll
            return


def take_turn(arena: Arena, piece: Piece, decision: Decision) -> None:
    """One move action and one attack action, in either order."""
    if decision.attack is Attack.FIRE_FIRST:
        fire(arena, piece, decision.target)

    if piece.square and decision.stand:
        move(arena, piece, decision.stand)
    elif piece.square:
        piece.square, piece.has_left = None, True

    if piece.square:
        _attack(arena, piece, decision)

    piece.is_stunned = False
    for ward in arena.battle.pieces:
        if ward.guardian is not None and not arena.battle.pieces[ward.guardian].square:
            ward.guardian = None


def move(arena: Arena, piece: Piece, stand: Stand) -> None:
    """Mines let light and cloaked ships pass (346)."""
    if stand == (piece.at, piece.facing):
        return

    mines, rank = arena.battle.mines, piece.whole.rank
    is_at_risk = mines and rank > RANK[ShipClass.LIGHT] and not piece.is_cloaked
    track = Captain(arena, piece).stands.get(stand, ()) if is_at_risk else ()
    arena.uses(piece, Keyword.ROTATION)
    piece.square, piece.facing = stand
    for square in track:
        if square in mines:
            mines.remove(square)
            strike(arena, piece, Blow(projectile=NUMBERS.mine_damage + rank - RANK[ShipClass.SUPPORT]))


def _attack(arena: Arena, piece: Piece, decision: Decision) -> None:
    match decision.attack:
        case Attack.FIRE:
            fire(arena, piece, decision.target)
        case Attack.REPEL:
            fire(arena, piece, decision.target, idle_weapons=1)
            _repel(arena, piece)
        case Attack.BOARD:
            for target in Captain(arena, piece, decision.target).boardable(piece.at)[:1]:
                _board(arena, piece, target)
        case Attack.RESIST:
            _resist(arena, piece)
        case Attack.SWITCH_STABILISERS:
            piece.is_stabilised = not piece.is_stabilised and bool(arena.uses(piece, Keyword.STABILISERS))
        case Attack.CLEAR_MINES:
            arena.battle.mines = [at for at in arena.battle.mines if apart(at, piece.at) > NUMBERS.equipment_range]
        case Attack.FIRE_FIRST | Attack.NONE:
            pass


def fire(
    arena: Arena, piece: Piece, target: Piece | None = None, *, idle_weapons: int = 0, any_range: bool = False
) -> None:
    """Each weapon chooses its target when the one before it has fired. Stabilised weapons keep to one."""
    salvo, stand, has_fired = Salvo(arena, piece), (piece.at, piece.facing), False
    weapons = sorted(Captain(arena, piece).weapons, key=lambda weapon: weapon.price, reverse=True)
    steadied: Piece | None = None
    for weapon in weapons[: len(weapons) - idle_weapons]:
        _worth, order = Captain(arena, piece, steadied or target, any_range).order(weapon, stand)
        if order.aims and piece.is_stabilised and is_direct(weapon):
            steadied = steadied or order.aims[0].target
            if all(aim.target is not steadied for aim in order.aims):
                continue

        if order.aims:
            salvo.fire(order)
            has_fired = True

    if has_fired:
        salvo.finish()


def _boarding_hits(arena: Arena, piece: Piece) -> int:
    return sum(hits_of(arena.roll(), NUMBERS.boarding_roll) for _die in range(arena.uses(piece, Keyword.BOARDING)))


def _board(arena: Arena, piece: Piece, target: Piece) -> None:
    """The target's own boarding party fights back at once (278)."""
    piece.is_cloaked = False
    target.boarders += _boarding_hits(arena, piece)
    target.boarded_by = piece.owner
    _resist(arena, target)
    check_takeover(arena, target)


def _resist(arena: Arena, piece: Piece) -> None:
    piece.boarders = max(0, piece.boarders - _boarding_hits(arena, piece))


def _repel(arena: Arena, piece: Piece) -> None:
    for enemy in [enemy for enemy in arena.enemies(piece) if piece.square and apart(piece.at, enemy.at) == 1]:
        _push(arena, enemy, (enemy.at[0] - piece.at[0], enemy.at[1] - piece.at[1]))


def _push(arena: Arena, piece: Piece, way: Square) -> bool:
    """What stands in the way is pushed on, if it can be (310)."""
    to = (piece.at[0] + way[0], piece.at[1] + way[1])
    if not is_on_board(to) or to == arena.battle.planet or Keyword.STATION in piece.whole.keywords:
        return False

    if all(_push(arena, other, way) for other in arena.battle.on_board if other.square == to):
        piece.square = to

    return piece.square == to
