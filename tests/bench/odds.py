"""How long the odds of the largest battles take, in CPU time, and that they are exact unless a card prevents it."""

from time import process_time

from engine.ti4.editions import BASE_EDITION
from engine.ti4.odds.forecast import forecast
from engine.ti4.odds.trials import fight
from tests.bench import Figure
from tests.engine.ti4.odds.skirmish.cards import EDITION
from tests.engine.ti4.odds.staged import battle

LARGE_SHIPS = "2 ws, fs, 5 dn, 4 cv, 8 ca2, 8 dd2"
EVERY_PIECE = f"{LARGE_SHIPS}, 50 ff2, 50 gf, 6 pds"
FULL_FLEET = "2 ws, fs, 4 dn, 2 cv, 2 dd2, 24 ff, 2 pds"
EVERY_WEAPON = "duranium, graviton, assault cannon, plasma, pds ii"

EVERYDAY = ("2 dn, cv, 3 ff", "3 ca, dn, pds")

# The slowest two were found by changing fleets, factions and technologies at random, and keeping what took longer.
EXACT = {
    "An everyday battle": EVERYDAY,
    "A small fleet with the Alastor": ("fs, cv, 4 gf | nekro", "2 dn, ca"),
    "Two full fleets": (f"{FULL_FLEET} | sol", f"{FULL_FLEET} | jolnar"),
    "Two full fleets, both with Duranium": (f"{FULL_FLEET} | sol | duranium", f"{FULL_FLEET} | jolnar | duranium"),
    "50 infantry a side": ("2 ws, 5 dn, 50 gf | l1z1x", "50 gf, 2 pds | sardakk | valkyrie", "ground"),
    "Every piece": (f"{EVERY_PIECE} | sol", f"{EVERY_PIECE} | winnu"),
    "Every piece, with the Alastor": (f"{EVERY_PIECE} | nekro", f"{EVERY_PIECE} | winnu", "both"),
    "Every piece, with the Matriarch": (f"{EVERY_PIECE} | naalu", f"{FULL_FLEET}, 50 gf | sardakk | valkyrie", "both"),
    "The slowest exact battle": (
        f"{EVERY_PIECE} | mentak | assault cannon, plasma",
        f"{LARGE_SHIPS}, 50 gf, 6 pds | nekro | advanced carrier ii, pds ii, plasma",
        "both",
    ),
}
MAY_BE_SIMULATED = {
    "Two full fleets, 0.0.1 and Duranium": (f"{FULL_FLEET} | l1z1x | duranium", f"{FULL_FLEET} | letnev | duranium"),
    "Every piece, 0.0.1 and Duranium": (
        f"{EVERY_PIECE} | l1z1x | {EVERY_WEAPON}",
        f"{EVERY_PIECE} | mentak | {EVERY_WEAPON}",
        "both",
    ),
    "The slowest battle with Duranium": (
        f"{EVERY_PIECE} | nekro | {EVERY_WEAPON}, valkyrie",
        f"{EVERY_PIECE} | winnu | duranium, pds ii, plasma",
        "both",
    ),
}
PLAIN_FLEET, PLAIN_PIECES = (fleet.replace("dd2", "dd") for fleet in (FULL_FLEET, EVERY_PIECE))
WITHOUT_A_MODEL = {
    "An everyday battle with a card that has no model": (f"{EVERYDAY[0]} || ram", EVERYDAY[1]),
    "Two full fleets with one": (f"{PLAIN_FLEET} | sol | ram", f"{PLAIN_FLEET} | jolnar"),
    "Every piece with one": (f"{PLAIN_PIECES} | nekro | ram", f"{PLAIN_PIECES} | winnu", "both"),
}
TRIALS = 200


def measure():
    everyday = battle(*EVERYDAY)
    fight(everyday, range(1))
    forecast(battle("ca", "dd"))

    odds = {}
    for name, sides in (EXACT | MAY_BE_SIMULATED | WITHOUT_A_MODEL).items():
        edition = EDITION if name in WITHOUT_A_MODEL else BASE_EDITION
        staged, started = battle(*sides, edition=edition), process_time()
        odds[name] = forecast(staged)
        method = f"{odds[name].trials:,} trials" if odds[name].trials else "exact"
        yield Figure(f"{name} ({method})", (process_time() - started) * 1000, "ms", at_most=1000)

    yield Figure("Simulated, though they have to be exact", sum(bool(odds[name].trials) for name in EXACT), at_most=0)
    neglected = max(abs(1 - one.attacker - one.draw - one.defender) for one in odds.values())
    yield Figure("The most chance that is neglected", neglected, at_most=1e-9)

    started = process_time()
    fight(everyday, range(TRIALS))
    yield Figure("An everyday battle, fought once by the engine", (process_time() - started) * 1000 / TRIALS, "ms")
