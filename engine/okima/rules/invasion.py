"""Bombardment and landings (155, 207-209, 272, 302)."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from data.cards import CardId
from data.okima.catalogue import CARDS, TROOPERS
from data.okima.components import Item
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Calibre, Group, Keyword, Works
from engine.core.question import Seat
from engine.core.text import _
from engine.okima.combat.ground import GroundBattle, Soldier, standing, wound
from engine.okima.combat.gunnery import BEST_FACE, NEVER, hits_of
from engine.okima.rules import perks
from engine.okima.rules.losses import capture, destroy, lower, places
from engine.okima.rules.perks import is_ship, sheet_of, value_of
from engine.okima.rules.space_battles import best_missile, dice_for, plan_of
from engine.okima.state.systems import Colony
from engine.okima.state.table import Okima
from engine.okima.state.units import Siege, Tactic, Unit


def _soldier(game: Okima, seat: Seat, design: CardId, unit: Unit | None = None) -> Soldier:
    boosts = {card: CARDS[card].boost for card in perks.standing(game, seat).boosts}
    armour = {card: boost.armour for card, boost in boosts.items() if boost and boost.units is Group.GROUND_UNITS}
    game.note(design, *armour)
    return Soldier(trooper=TROOPERS[design], full_armour=TROOPERS[design].armour + sum(armour.values()), unit=unit)


def garrison(game: Okima, colony: Colony) -> list[Soldier]:
    """Its ground units, and those of its buildings that fight."""
    units = (unit for unit in game.empires[colony.owner].troops if unit.at == colony.at)
    soldiers = [_soldier(game, colony.owner, unit.design, unit) for unit in units]
    for building in colony.buildings:
        if trooper := TROOPERS.get(CardId(building.kind)):
            game.note(trooper.id)
            missile = best_missile(game, colony.owner) if building.kind is Works.MISSILE_BASE else None
            soldiers.append(Soldier(trooper=trooper, full_armour=trooper.armour, building=building, missile=missile))

    return soldiers


def militia(game: Okima, colony: Colony, seat: Seat) -> list[Soldier]:
    """For one battle. Behind their own fortress they fight as infantry."""
    design = NUMBERS.fortified_militia if seat == colony.owner and colony.all_of(Works.FORTRESS) else NUMBERS.militia
    return [_soldier(game, seat, design) for _each in range(colony.level * NUMBERS.militia_per_level)]


def is_shielded(colony: Colony) -> bool:
    return any(shield.damage < NUMBERS.shield_strength for shield in colony.all_of(Works.SHIELD))


@dataclass
class Bombardment:
    """Hits go to the shield, then the fortress, and then as the plan says."""

    game: Okima
    colony: Colony
    defenders: list[Soldier]
    siege: Siege
    roll: Callable[[], int]
    colony_damage: int = 0
    hits: int = field(default=0, init=False)

    def fire(self, weapon: Item) -> None:
        """It hits on 2+ for double damage. Area damage is added once, and spills over."""
        assert weapon.volley
        self.game.note(weapon.id)
        extra_from = BEST_FACE if Keyword.EXPLOSIVE in weapon.keywords else NEVER
        area = weapon.keywords.get(Keyword.AREA, 0)
        hits = sum(hits_of(self.roll(), NUMBERS.bombardment_roll, extra_from) for _die in range(weapon.volley.dice))
        for hit in range(hits):
            self.hits += 1
            self._hit(2 * (weapon.projectile + weapon.energy) + (0 if hit else area), spills=bool(area))

    def _hit(self, damage: int, *, spills: bool) -> None:
        colony, left = self.colony, standing(self.defenders)
        bulwarks = [each for each in left if each.has(Keyword.BULWARK)]
        units = sorted((each for each in left if each.unit), key=lambda each: -each.trooper.price)
        batteries = [each for each in left if each.building]
        plain = [
            each for each in colony.buildings if CardId(each.kind) not in TROOPERS and each.kind is not Works.SHIELD
        ]

        if is_shielded(colony):
            self.game.note(Works.SHIELD)
            for shield in colony.all_of(Works.SHIELD):
                shield.damage = min(NUMBERS.shield_strength, shield.damage + damage)
        elif targets := bulwarks or (batteries if self.siege is Siege.RAZE else units or batteries):
            wound(targets[0], damage, left if spills else ())
        elif self.siege is Siege.RAZE and plain:
            colony.buildings.remove(plain[-1])
        elif self.siege is Siege.RAZE:
            self.colony_damage += damage


def besiege(game: Okima, colony: Colony, seat: Seat, ships: Sequence[Unit]) -> None:
    at, plan = colony.at, plan_of(game, seat, colony.at)
    if plan.siege is Siege.LEAVE:
        return

    if Tactic.DESTROY_COLONY in plan.tactics and any(_can_annihilate(game, ship) for ship in ships):
        for unit in [unit for unit in game.empires[colony.owner].troops if unit.at == at]:
            destroy(game, unit)
        lower(game, colony, colony.level)
        return

    weapons = [each for ship in ships for each in sheet_of(game, ship).weapons if Keyword.BOMBARDMENT in each.keywords]
    troops = [unit for unit in game.units_at(seat, at) if not is_ship(unit)] if plan.siege is not Siege.RAZE else []
    if not weapons and not troops:
        return

    defenders = garrison(game, colony)
    if weapons and plan.siege is not Siege.LAND:
        _bombard(game, colony, seat, defenders, weapons)

    landers = [ship for ship in ships if not is_shielded(colony) or value_of(game, ship, Keyword.SHIELD_LANDING)]
    if landing := troops[: places(game, landers, Keyword.TRANSPORT)]:
        game.log(_("⚔ {player} lands in {system}.", player=seat, system=at))
        attackers = [_soldier(game, seat, unit.design, unit) for unit in landing]
        storm(game, colony, seat, attackers, [*standing(defenders), *militia(game, colony, colony.owner)])
    elif troops and is_shielded(colony):
        game.note(Works.SHIELD)
        game.log(_("The shield of {system} bars a landing.", system=at))


def _can_annihilate(game: Okima, ship: Unit) -> bool:
    is_colossal = any(weapon.calibre is Calibre.COLOSSAL for weapon in sheet_of(game, ship).weapons)
    return is_colossal and bool(value_of(game, ship, Keyword.MASSIVE_BOMBARDMENT))


def _bombard(game: Okima, colony: Colony, seat: Seat, defenders: list[Soldier], weapons: Sequence[Item]) -> None:
    siege, roll = plan_of(game, seat, colony.at).siege, dice_for(game, f"bombardment|{colony.at}")
    bombardment = Bombardment(game, colony, defenders, siege, roll)
    for weapon in weapons:
        bombardment.fire(weapon)

    game.log(_("{player} bombards {system}. Hits: {count}.", player=seat, system=colony.at, count=bombardment.hits))
    _bury(game, colony, seat, defenders)
    if levels := min(colony.level - 1, bombardment.colony_damage // NUMBERS.damage_per_colony_level):
        lower(game, colony, levels)


def storm(game: Okima, colony: Colony, seat: Seat, attackers: list[Soldier], defenders: list[Soldier]) -> bool:
    """Returns whether the colony falls. If it does not, the attackers who are left embark again."""
    falls = GroundBattle(defenders, attackers, dice_for(game, f"ground|{colony.at}")).fight()
    _bury(game, colony, seat, [*defenders, *attackers])
    if falls:
        capture(game, colony, seat)
    else:
        game.log(_("The colony in {system} holds out.", system=colony.at))

    return falls


def _bury(game: Okima, colony: Colony, attacker: Seat, soldiers: Sequence[Soldier]) -> None:
    fallen = [soldier for soldier in soldiers if not soldier.left]
    for soldier in fallen:
        if soldier.unit:
            game.remove(soldier.unit)
        elif soldier.building:
            colony.buildings.remove(soldier.building)

    for seat in (attacker, colony.owner) if fallen else ():
        losses = dict(Counter(str(soldier.trooper.id) for soldier in fallen))
        game.tell(seat, _("On the ground in {system}, both sides lose {units} in all.", system=colony.at, units=losses))
