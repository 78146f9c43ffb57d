"""How long the odds of the largest battles take, in CPU time."""

from time import process_time

from engine.ti4.odds.forecast import forecast
from engine.ti4.odds.trials import fight
from tests.bench import Figure
from tests.engine.ti4.odds.staged import battle

EVERY_SHIP = "2 ws, fs, 5 dn, 4 cv, 8 ca2, 8 dd2, 50 ff2, 6 pds"
FULL_FLEET = "2 ws, fs, 4 dn, 2 cv, 2 dd2, 24 ff, 2 pds"

BATTLES = {
    "An everyday battle": ("2 dn, cv, 3 ff", "3 ca, dn, pds"),
    "Two full fleets": (f"{FULL_FLEET} | sol", f"{FULL_FLEET} | jolnar"),
    "Two full fleets, 0.0.1 and Duranium": (f"{FULL_FLEET} | l1z1x | duranium", f"{FULL_FLEET} | letnev | duranium"),
    "Every piece": (f"{EVERY_SHIP} | sol", f"{EVERY_SHIP} | winnu"),
    "Every piece, 0.0.1 and Duranium": (
        f"{EVERY_SHIP} | l1z1x | duranium, graviton, assault cannon",
        f"{EVERY_SHIP} | mentak | duranium, graviton, assault cannon",
    ),
    "Every piece, with the Alastor": (f"{EVERY_SHIP}, 50 gf | nekro", f"{EVERY_SHIP} | sol"),
    "A small fleet with the Alastor": ("fs, cv, 4 gf | nekro", "2 dn, ca"),
    "50 infantry a side": ("2 ws, 5 dn, 50 gf | l1z1x", "50 gf, 2 pds | sardakk | valkyrie", "ground"),
    "Every piece, in space and then on the ground": (
        f"{EVERY_SHIP}, 50 gf | l1z1x",
        f"{FULL_FLEET}, 30 gf | sardakk | valkyrie",
        "both",
    ),
}
TRIALS = 200


def measure():
    everyday = battle(*BATTLES["An everyday battle"])
    fight(everyday, range(1))

    for name, sides in BATTLES.items():
        staged, started = battle(*sides), process_time()
        odds = forecast(staged)
        method = f"{odds.trials} trials" if odds.trials else "exact"
        yield Figure(f"{name} ({method})", (process_time() - started) * 1000, "ms", at_most=1000)

    started = process_time()
    fight(everyday, range(TRIALS))
    yield Figure("An everyday battle, fought once by the engine", (process_time() - started) * 1000 / TRIALS, "ms")
