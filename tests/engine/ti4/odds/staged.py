"""Battles written as `"2 dn, cv"`, or with more to them as `"2 dn, cv | sol | duranium"`."""

from bot.games.ti4.odds.sides import read_side
from bot.games.ti4.typing.fleets import read_fleet
from data.ti4 import BASE_BOX
from engine.ti4.odds.staging import Place, stage


def side(text):
    units, faction, technologies, *_rest = [*text.split("|"), "", ""]
    return read_side(BASE_BOX, read_fleet(BASE_BOX, units), faction, [technologies])


def battle(attacker, defender, place="space", **details):
    return stage(side(attacker), side(defender), Place(place), **details)


def shares(odds):
    return odds.attacker, odds.draw, odds.defender
