"""What one hit does to a ship."""

from dataclasses import dataclass

from data.okima.vocabulary import Keyword
from engine.okima.sheets import Sheet
from engine.okima.state.units import Condition


@dataclass(frozen=True, slots=True)
class Blow:
    projectile: int = 0
    """It removes armour and then hull."""
    energy: int = 0
    """It removes shield and then hull."""
    hull: int = 0
    is_colossal: bool = False
    breaks_hull: bool = False

    @property
    def size(self) -> int:
        return self.projectile + self.energy + self.hull


def suffer(condition: Condition, sheet: Sheet, blow: Blow) -> Keyword | None:
    """The hull may fall below 0. Returns the keyword that has softened the blow, if any."""
    projectile, softened = blow.projectile, None
    if not blow.is_colossal:
        if Keyword.ABSORBING in sheet.keywords and condition.shield and (blow.projectile or blow.energy):
            condition.shield = 0
            return Keyword.ABSORBING

        if Keyword.HEAVY in sheet.keywords and projectile > 1:
            projectile, softened = 1, Keyword.HEAVY

    stopped, caught = min(projectile, condition.armour), min(blow.energy, condition.shield)
    condition.armour -= stopped
    condition.shield -= caught
    through = projectile - stopped + blow.energy - caught + blow.hull
    condition.hull -= 2 * through if blow.breaks_hull else through
    return softened
