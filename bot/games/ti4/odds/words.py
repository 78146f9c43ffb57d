"""The odds of an attack in a game, as its players read them."""

from collections.abc import Sequence

from bot.odds.words import method, percent
from engine.core.odds import Odds
from engine.core.text import Text, _
from engine.ti4.odds.attacks import are_hits_pending, battles_ahead, is_rift_ahead
from engine.ti4.odds.battle import AttackStep, Battle
from engine.ti4.odds.forecast import forecasts
from engine.ti4.rules.roles import ships_in
from engine.ti4.state import Game


def prospects(battles: Sequence[Battle]) -> list[Text]:
    """A line for each battle of an attack in a game."""
    lines = [_prospect(battle, odds) for battle, odds in zip(battles, forecasts(battles), strict=True)]
    landed = [battle for battle in battles if battle.planet and battle.game.units_on(battle.planet, battle.attacker)]
    if sum(bool(battle.planet) for battle in battles) > 1 and not landed:
        lines.append(_("-# Each planet as if all troops and all bombardment went there."))

    return lines


def _prospect(battle: Battle, odds: Odds) -> Text:
    player, chance = battle.attacker, percent(odds.attacker)
    if battle.planet:
        line = _("- {player} takes {planet}: **{chance}**", player=player, planet=battle.planet, chance=chance)
    elif battle.stage is AttackStep.CANNON_OFFENSE and not ships_in(battle.game, battle.system, battle.defender):
        line = _("- {player} gets a ship through the cannon fire: **{chance}**", player=player, chance=chance)
    else:
        line = _(
            "- {player} wins in space: **{chance}** (draw {draw})",
            player=player,
            chance=chance,
            draw=percent(odds.draw),
        )

    return _("{line} · {method}", line=line, method=method(odds))


def provisos(view: Game) -> list[Text]:
    """The dice that the odds of the attack at hand leave out."""
    if are_hits_pending(view):
        return [_("⚠ The dice that have just been rolled are not counted yet.")]

    return [_("-# If the gravity rift swallows no ship.")] if is_rift_ahead(view) else []


def outlook(view: Game) -> list[Text]:
    """The odds of the attack that is going on, for a panel. There are none while hits wait to be assigned."""
    battles = [] if are_hits_pending(view) else battles_ahead(view)
    if not battles:
        return []

    return [_("**Odds**, if nobody plays a card or retreats"), *prospects(battles), *provisos(view)]
