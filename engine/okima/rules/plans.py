"""Setting the plan under which the engine fights a fleet's battles."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar

from engine.core.text import Text, _
from engine.hexes import Position
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed
from engine.okima.state.units import BattlePlan, Quarry, Retreat, Siege, Stance, Tactic
from engine.okima.topics import Topic

Setting = TypeVar("Setting", bound=StrEnum)

ALL_FLEETS = "all_fleets"
SETTINGS = (Stance, Quarry, Retreat, Siege)


def plan_in_words(plan: BattlePlan) -> Text:
    return _("{thing}", thing=[*map(str, (plan.stance, plan.quarry, plan.retreat, plan.siege, *plan.tactics))])


@action
def battle_plan(deed: Deed) -> Steps:
    """A setting that is not ticked has its default. Plans are set after moves, for the fleets as they then stand."""
    empire = deed.empire
    fleets = sorted({ship.at for ship in empire.warships})
    deed.require(fleets, _("You have no fleet."))
    fleet = deed.one_of(Topic.WHERE, _("For which fleet?"), [ALL_FLEETS, *fleets])

    ticked = deed.switches(
        _("What differs from the default?"), [*(each for kind in SETTINGS for each in kind), *Tactic]
    )
    stance, quarry = _setting(deed, ticked, Stance), _setting(deed, ticked, Quarry)
    retreat, siege = _setting(deed, ticked, Retreat), _setting(deed, ticked, Siege)
    plan = BattlePlan(stance, quarry, retreat, siege, tuple(each for each in ticked if isinstance(each, Tactic)))
    yield _("Plan for {fleet}: {plan}", fleet=fleet, plan=plan_in_words(plan))

    if fleet == ALL_FLEETS:
        empire.plan, empire.fleet_plans = plan, {}
    else:
        empire.fleet_plans[Position(fleet)] = plan


def _setting(deed: Deed, ticked: Sequence[StrEnum], kind: type[Setting]) -> Setting:
    chosen = [each for each in ticked if isinstance(each, kind)]
    deed.require(len(chosen) < 2, _("{choices} exclude one another.", choices=[*map(str, chosen)]))
    return next(iter(chosen or kind))
