"""The exact odds, against duels that can be worked out on paper and against the reference battles."""

import json
from pathlib import Path

import pytest

from bot.games.ti4.odds.calculator import TI4Calculator
from bot.odds.files import read_battles
from engine.ti4.editions import BASE_EDITION
from engine.ti4.odds.forecast import forecast, forecasts
from engine.ti4.odds.trials import fight
from tests.engine.ti4.odds.staged import battle, shares

REFERENCE = Path(__file__).parents[5] / "shared" / "reference" / "battles.jsonl"
WIN, DRAW, LOSS = (1, 0, 0), (0, 1, 0), (0, 0, 1)
EVERY_PIECE = "2 ws, fs, 5 dn, 4 cv, 8 ca2, 8 dd2, 50 ff2, 50 gf, 6 pds"

needs_reference = pytest.mark.skipif(not REFERENCE.exists(), reason="the reference battles are not beside the project")


def mixed(*cases):
    """The outcomes of cases, weighed by how likely each is among them."""
    total = sum(chance for chance, _outcome in cases)
    return tuple(sum(chance * outcome[place] for chance, outcome in cases) / total for place in range(3))


def duel(ours, theirs):
    """One hit fells either side. A round in which both miss is simply fought again."""
    return mixed((ours * (1 - theirs), WIN), (ours * theirs, DRAW), ((1 - ours) * theirs, LOSS))


def two_lives(ours, theirs, later=None):
    """The attacker bears one hit, and then hits with the chance `later`."""
    return mixed((ours, WIN), ((1 - ours) * theirs, duel(later or ours, theirs)))


ON_PAPER = {
    "printed values": (("ca", "dd"), duel(0.4, 0.2)),
    "an upgrade": (("ca2", "dd"), duel(0.5, 0.2)),
    "Unrelenting and Fragile": (("ca | sardakk", "ca | jolnar"), duel(0.5, 0.3)),
    "sustained damage": (("dn", "ca"), two_lives(0.6, 0.4)),
    "a damaged ship": (("damaged dn", "ca"), duel(0.6, 0.4)),
    "the cheaper ship goes first": (("ca, ff", "cv"), two_lives(1 - 0.6 * 0.8, 0.2, later=0.4)),
    "barrage": (("dd", "ff"), mixed((0.36, WIN), (0.64, duel(0.2, 0.2)))),
    "cannon": (("ca", "dd, pds"), mixed((0.5, LOSS), (0.5, duel(0.4, 0.2)))),
    "Plasma Scoring": (("ca", "dd, pds || plasma"), mixed((0.75, LOSS), (0.25, duel(0.4, 0.2)))),
    "Antimass Deflectors": (("ca || antimass", "dd, pds"), mixed((0.4, LOSS), (0.6, duel(0.4, 0.2)))),
    "Graviton Laser System": (
        ("ca, ff", "cv, pds || graviton"),
        mixed((0.5, duel(0.2, 0.2)), (0.5, two_lives(0.52, 0.2, later=0.4))),
    ),
    "Ambush": (("ca | mentak", "cv"), mixed((0.4, WIN), (0.6, duel(0.4, 0.2)))),
    "Assault Cannon": (("3 ca || assault cannon", "ws"), WIN),
    "Fourth Moon": (("dn", "damaged fs | mentak"), duel(0.6, 1 - 0.6**2)),
    "Van Hauge": (("damaged fs | yin", "ca"), mixed((0.4, DRAW), (0.6 * 0.36, WIN))),
    "Arc Secundus outlasts one die": (("fs | letnev", "damaged dn"), WIN),
    "an endless combat": (("fs | winnu", "fs | letnev"), LOSS),
    "an endless combat of repairs": (
        ("2 dn | letnev | duranium, non-euclidean", "2 dn | nekro | duranium, non-euclidean"),
        LOSS,
    ),
    "the Alastor's infantry set off Assault Cannon": (("fs, 2 gf | nekro | assault cannon", "ws"), WIN),
    "a garrison fights beside the Alastor": (("ws", "fs, 2 gf | nekro | assault cannon"), LOSS),
    "the Alastor is shot before it can call": (("3 ca, gf || assault cannon", "fs, 9 gf | nekro"), WIN),
    "infantry": (("gf | sol", "gf", "ground"), duel(0.4, 0.3)),
    "bombardment": (("dn, gf", "gf", "ground"), mixed((0.6, WIN), (0.4, duel(0.3, 0.3)))),
    "a shield": (("dn, gf", "gf, pds", "ground"), mixed((0.5, LOSS), (0.5, duel(0.3, 0.3)))),
    "Magen Defense Grid": (("gf", "gf, pds || magen", "ground"), mixed((0.65, LOSS), (0.35, duel(0.3, 0.3)))),
    "Harrow": (("dn, gf | l1z1x", "gf", "ground"), mixed((0.6, WIN), (0.4, duel(1 - 0.7 * 0.4, 0.3)))),
    "Valkyrie Particle Weave": (("gf || valkyrie", "gf", "ground"), mixed((0.3, DRAW), (0.7 * 0.4, WIN))),
    "a weave sets off a weave": (("gf | sardakk | valkyrie", "gf | nekro | valkyrie", "ground"), DRAW),
    "the Matriarch's fighters": (("fs, ff, gf | naalu", "gf", "ground"), two_lives(1 - 0.7 * 0.7, 0.3, later=0.3)),
    "no fighter lands without it": (("cv, ff, gf | naalu", "gf", "ground"), duel(0.3, 0.3)),
    "space and then ground": (("cv, gf", "cv, gf", "both"), mixed((4, duel(0.3, 0.3)), (5, LOSS))),
}


@pytest.mark.parametrize(("sides", "expected"), ON_PAPER.values(), ids=ON_PAPER)
def test_a_duel_comes_out_as_on_paper(sides, expected):
    odds = forecast(battle(*sides))

    assert odds.trials is None
    assert shares(odds) == pytest.approx(expected, abs=1e-8)


def test_a_garrison_that_falls_beside_the_alastor_leaves_its_planet_open():
    sides = "ws, gf", "fs, 3 gf | nekro"

    assert forecast(battle(*sides, "both")).attacker == pytest.approx(forecast(battle(*sides)).attacker)


def test_a_nebula_helps_the_defender_alone():
    assert shares(forecast(battle("ca", "ca", nebula=True))) == pytest.approx(duel(0.4, 0.5))


@pytest.mark.parametrize(
    "sides",
    [
        (f"{EVERY_PIECE} | sol | cv2, assault cannon", f"{EVERY_PIECE} | mentak"),
        (f"{EVERY_PIECE} | winnu", f"{EVERY_PIECE} | nekro"),
        (f"{EVERY_PIECE} | naalu", "dn, 50 gf, 2 pds | sardakk | valkyrie, magen", "both"),
    ],
)
def test_size_alone_never_calls_for_a_simulation(monkeypatch, sides):
    monkeypatch.setattr("engine.ti4.odds.space.MOST_EFFORT", 0)
    odds = forecast(battle(*sides))

    assert odds.trials is None
    assert sum(shares(odds)) == pytest.approx(1, abs=1e-9)


def test_equal_giants_have_equal_chances():
    fleet = "2 ws, 5 dn, 4 cv, 8 ca2, 8 dd2, 50 ff"
    odds = forecast(battle(fleet, fleet))

    assert 0.4 < odds.attacker == pytest.approx(odds.defender, abs=1e-9)


def test_the_battles_of_one_attack_come_out_as_they_do_alone():
    sides = "dn, cv, 2 ff, 3 gf", "fs, 2 gf | nekro"
    battles = [battle(*sides), battle(*sides, "both"), battle(*sides, "ground"), battle("ca", "dd")]

    assert forecasts(battles) == [forecast(one) for one in battles]


@pytest.mark.parametrize(
    ("sides", "cards"),
    [
        (("3 dn, 2 ca || duranium", "fs, 2 cv, 4 ff | mentak"), ("duranium_armor",)),
        (("fs, 2 dn | l1z1x", "2 dn, cv, 6 ff | letnev | non-euclidean"), ("zero_zero_one",)),
        (("2 dn, 6 ff, 2 gf | sol", "fs, 2 ca, gf, 2 pds | yin | graviton", "both"), ("graviton_laser_system",)),
    ],
)
def test_a_combat_that_cards_make_too_large_is_simulated_and_names_them(monkeypatch, sides, cards):
    large = battle(*sides)
    exact = forecast(large)
    monkeypatch.setattr("engine.ti4.odds.space.MOST_EFFORT", 0)
    sampled = forecast(large)

    assert (exact.trials, exact.because) == (None, ())
    assert (sampled.trials, sampled.because) == (20_000, cards)
    assert shares(sampled) == pytest.approx(shares(exact), abs=2 * sampled.margin)
    assert forecast(large) == sampled


def test_an_endless_combat_is_lost_in_a_simulation_too(monkeypatch):
    monkeypatch.setattr("engine.ti4.odds.space.MOST_EFFORT", 0)
    monkeypatch.setattr("engine.ti4.odds.sample.MOST_ROUNDS", 5)
    odds = forecast(battle("fs | winnu | duranium", "fs | letnev"))

    assert odds.trials
    assert shares(odds) == pytest.approx(LOSS)


def reference():
    expected = [tuple(json.loads(line)["odds"].values()) for line in REFERENCE.read_text("utf-8").splitlines()]
    named = read_battles(REFERENCE.read_bytes(), lambda _sets: BASE_EDITION, TI4Calculator().stage)
    return list(zip(named, expected, strict=True))


@needs_reference
def test_every_reference_battle_is_met_exactly():
    for named, expected in reference():
        odds = forecast(named.battle)
        was_simulated = named.name.startswith(("Duranium Armor", "L1Z1X flagship", "Letnev flagship"))

        assert odds.trials is None, named.name
        assert shares(odds) == pytest.approx(expected, abs=0.005 if was_simulated else 0.0002), named.name


@needs_reference
def test_a_sample_of_the_reference_battles_is_met_by_the_real_procedures():
    """Four standard errors, which at 4,000 battles is the 0.035 of a whole run."""
    trials = 200
    for named, expected in reference()[::14]:
        won = fight(named.battle, range(trials))["attacker"] / trials
        assert won == pytest.approx(expected[0], abs=2 / trials**0.5), named.name
