"""Odds as people read them."""

from collections.abc import Sequence

from engine.core.text import Text, _
from engine.ti4.odds.attacks import are_hits_pending, battles_ahead, is_rift_ahead
from engine.ti4.odds.battle import Battle, Odds, Stage
from engine.ti4.odds.forecast import forecasts
from engine.ti4.state import Game

ROUNDING = 1e-9


def percent(chance: float) -> Text:
    """A chance is rounded to 100% or 0% only if it is within one in a billion of that."""
    whole = round(chance * 100)
    if whole == 0 and chance > ROUNDING:
        return _("under 1%")

    if whole == 100 and chance < 1 - ROUNDING:
        return _("over 99%")

    return _("{number}%", number=whole)


def method(odds: Odds) -> Text:
    if odds.trials is None:
        return _("exact")

    sample = _("simulated {count} times, ±{points} points", count=odds.trials, points=odds.margin * 100)
    return _("{sample}, because of {cards}", sample=sample, cards=odds.because) if odds.because else sample


def outcomes(odds: Odds) -> Text:
    return _(
        "attacker {attacker} · draw {draw} · defender {defender} ({method})",
        attacker=percent(odds.attacker),
        draw=percent(odds.draw),
        defender=percent(odds.defender),
        method=method(odds),
    )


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
    elif battle.stage is Stage.CANNON_OFFENSE and not battle.game.ships_in(battle.system, battle.defender):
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
