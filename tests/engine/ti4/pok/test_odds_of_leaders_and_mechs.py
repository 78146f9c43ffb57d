"""The exact odds know what these cards do."""

import pytest

from engine.ti4.editions import OFFERING
from engine.ti4.odds.forecast import forecast
from tests.engine.ti4.odds.staged import battle, shares

POK = OFFERING.edition(["pok"], None)


def odds(attacker, defender, place, **leaders):
    staged = battle(attacker, defender, place, edition=POK)
    for seat, leader in leaders.items():
        staged.game.players[seat].leaders.append(leader)

    exact = forecast(staged)
    assert exact.trials is None
    return shares(exact)


def duel(attacker, defender):
    """Of two units that fall to one hit, and hit with these chances."""
    ends = attacker * (1 - defender), attacker * defender, defender * (1 - attacker)
    return [share / sum(ends) for share in ends]


def after_fire(chance, otherwise):
    """The defender's one unit is first shot at."""
    return pytest.approx([chance * (place == 0) + (1 - chance) * share for place, share in enumerate(otherwise)])


def test_ta_zern_gives_a_bombardment_a_second_chance():
    assert odds("dn, gf | jolnar", "gf", "ground", jolnar="ta_zern") == after_fire(1 - 0.4**2, duel(0.2, 0.3))


def test_the_annihilator_bombards_once_and_not_with_harrow():
    assert odds("cv, damaged mech | l1z1x", "gf", "ground") == after_fire(0.3, duel(0.5, 0.3))


def test_the_moll_terminus_strips_armour_in_the_combat():
    assert odds("cv, damaged mech | mentak", "mech | sol", "ground") == pytest.approx(duel(0.5, 0.5))


def test_the_moll_terminus_strips_no_armour_in_the_bombardment():
    assert odds("dn, damaged mech | mentak", "mech | sol", "ground") == pytest.approx(duel(0.5, 0.5))


def test_2ram_bombards_in_spite_of_a_shield():
    sides = "dn, gf | l1z1x", "gf, pds", "ground"

    assert odds(*sides, l1z1x="two_ram")[0] > odds(*sides)[0] + 0.2


def test_the_shield_paling_spares_infantry_the_penalty():
    both_miss = 0.6 * 0.7
    draw_alone = duel(0.4, 0.3)[1]

    draw = odds("cv, damaged mech, gf | jolnar", "gf", "ground")[1]

    assert draw == pytest.approx(both_miss * 0.3 * draw_alone / (1 - both_miss * 0.7))


@pytest.mark.parametrize(
    ("seat", "agent", "units", "place"),
    [("letnev", "viscount_unlenn", "ca", "space"), ("sol", "evelyn_delouis", "gf", "ground")],
)
def test_an_agent_is_taken_to_be_kept_back(seat, agent, units, place):
    sides = f"{units} | {seat}", units, place

    assert odds(*sides, **{seat: agent}) == odds(*sides)
