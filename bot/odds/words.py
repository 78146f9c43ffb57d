"""Odds as people read them."""

from engine.core.odds import Odds
from engine.core.text import Text, _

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
