"""Battles written as `"2 dn, cv"`, or with more to them as `"2 dn, cv | sol | duranium"`."""

from bot.games.ti4.odds.sides import read_side
from bot.games.ti4.typing.fleets import read_fleet
from engine.core.odds import Place
from engine.ti4.editions import BASE_EDITION, box_of
from engine.ti4.odds.staging import stage


def side(text, edition=BASE_EDITION):
    units, faction, technologies, *_rest = [*text.split("|"), "", ""]
    return read_side(box_of(edition), read_fleet(box_of(edition), units), faction, [technologies])


def battle(attacker, defender, place="space", edition=BASE_EDITION, **details):
    return stage(side(attacker, edition), side(defender, edition), Place(place), edition=edition, **details)


def shares(odds):
    return odds.attacker, odds.draw, odds.defender
