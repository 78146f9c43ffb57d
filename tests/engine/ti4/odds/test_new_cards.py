"""A card of which the odds have never heard is either modelled as it declares, or fought out. It is never left out."""

import pytest

from bot.games.ti4.odds.words import outlook
from engine.core.draft import Draft
from engine.core.odds import Odds
from engine.ti4.odds.attacks import battles_ahead, battles_for
from engine.ti4.odds.forecast import forecast, forecasts
from engine.ti4.odds.trials import WHILE_ONE_WAITS, Allowance, Trial, fight
from tests.engine.ti4.odds.skirmish.cards import EDITION
from tests.engine.ti4.odds.staged import battle, shares, side
from tests.engine.ti4.odds.test_exact import DRAW, LOSS, WIN, duel, mixed, two_lives

FEW = Allowance(trials=10)
SOME = Allowance(trials=150)


def skirmish(*sides):
    return battle(*sides, edition=EDITION)


def begin(scene, **technologies):
    def research(game):
        for seat, card in technologies.items():
            game.players[seat].technologies.append(card)

    scene.start(edition=EDITION, prepare=research)


UNMODELLED = {
    "a window": (("gf || minefield", "gf", "ground"), "minefield", WIN),
    "a query": (("ca || first flush", "dd"), "first_flush", mixed((0.8, WIN), (0.2, DRAW))),
    "an optional ability": (("ca", "dd || ram"), "ram", LOSS),
    "a changed copy of a card that has a model": (("dd || siege ram", "ws"), "siege_ram", WIN),
    "a unit that says it has none": (("dd || fire ship", "ca"), "fire_ship", WIN),
}


@pytest.mark.parametrize(("sides", "card", "expected"), UNMODELLED.values(), ids=UNMODELLED)
def test_an_ability_without_a_model_is_fought_out_and_named(sides, card, expected):
    odds = forecast(skirmish(*sides), SOME)

    assert (odds.trials, odds.because) == (SOME.trials, (card,))
    assert shares(odds) == pytest.approx(expected, abs=2 * odds.margin)


OUT_OF_IT = {
    "nobody has it": ("ca", "dd"),
    "it acts on the ground": ("ca || minefield", "dd"),
    "it acts in space": ("gf || ram", "gf", "ground"),
    "it costs something": ("ca || gilded ram", "dd"),
    "its unit is not there": ("ca || fire ship", "dd"),
}


@pytest.mark.parametrize("sides", OUT_OF_IT.values(), ids=OUT_OF_IT)
def test_one_that_cannot_act_leaves_the_odds_exact(sides):
    assert forecast(skirmish(*sides)) == forecast(battle(*(each.partition("|")[0] for each in sides)))


ON_PAPER = {
    "an unchanged copy": (("3 dd || heavy cannon", "ws"), WIN),
    "two cannons": (("3 dd || heavy cannon, assault cannon", "2 ws"), WIN),
    "a round apart": (
        ("ca || afterburner", "dd"),
        mixed((0.64, WIN), (0.16, DRAW), (0.04, LOSS), (0.16, duel(0.4, 0.2))),
    ),
    "troops that sustain": (("gf || walker", "gf", "ground"), two_lives(0.5, 0.3)),
    "damaged troops": (("damaged gf || walker", "gf", "ground"), duel(0.5, 0.3)),
    "damage comes along through space": (
        ("cv, damaged gf || walker", "cv, gf", "both"),
        mixed((4, duel(0.5, 0.3)), (5, LOSS)),
    ),
    "they sustain a bombardment": (
        ("dn, gf", "gf || walker", "ground"),
        mixed((0.6, duel(0.3, 0.5)), (0.4, two_lives(0.5, 0.3)[::-1])),
    ),
    "a structure that fights": (
        ("gf || walker", "damaged pds || bastion", "ground"),
        mixed((0.5, LOSS), (0.5, duel(0.5, 0.4))),
    ),
}


@pytest.mark.parametrize(("sides", "expected"), ON_PAPER.values(), ids=ON_PAPER)
def test_one_with_a_model_comes_out_as_on_paper(sides, expected):
    odds = forecast(skirmish(*sides))

    assert odds.trials is None
    assert shares(odds) == pytest.approx(expected, abs=1e-8)


MIXED_TROOPS = {
    "two kinds, one of which leads and pierces": ("4 gf || walker", "gf, pds || bastion"),
    "a shield that can be bombarded": ("ws, 2 gf", "2 gf, pds || bastion"),
    "repairs": ("2 gf || walker, duranium", "5 gf"),
    "armour that takes two hits": ("2 gf | letnev | walker, non-euclidean", "5 gf"),
    "Harrow against armour": ("dn, 2 gf | l1z1x", "3 gf || walker"),
}


@pytest.mark.parametrize("sides", MIXED_TROOPS.values(), ids=MIXED_TROOPS)
def test_the_engine_fights_any_ground_forces_as_the_exact_odds_say(sides):
    staged = skirmish(*sides, "ground")
    exact, fought = forecast(staged), Odds.of(fight(staged, range(SOME.trials)))

    assert exact.trials is None
    assert shares(fought) == pytest.approx(shares(exact), abs=2 * fought.margin)


@pytest.mark.parametrize(
    ("sides", "card"),
    [
        (("dn, 2 gf | l1z1x", "2 gf || walker, duranium", "ground"), "harrow"),
        (("fs, 2 gf | nekro | walker", "2 ca"), "the_alastor"),
    ],
)
def test_a_model_that_meets_what_it_was_not_made_for_gives_way(sides, card):
    odds = forecast(skirmish(*sides), FEW)

    assert (odds.trials, odds.because) == (FEW.trials, (card,))


def test_a_battle_that_no_number_can_hold_is_fought_out(monkeypatch):
    monkeypatch.setattr("engine.ti4.odds.forces.BITS", 8)

    assert forecast(battle("ca", "dd")).trials is None
    assert forecast(battle("2 dn, 3 ca", "4 ff"), FEW).trials == FEW.trials


def test_the_work_is_counted_and_shared_so_the_same_question_has_the_same_answer():
    small, large = skirmish("ca || ram", "2 dd"), skirmish("5 dn, 8 ca || ram", "5 dn, 8 ca")
    allowance = Allowance(trials=1000, work=60_000)
    alone = forecast(small, allowance)
    shared, _again, exact = forecasts([small, small, battle("ca", "dd")], allowance)

    assert forecast(large, allowance).trials < shared.trials < alone.trials < allowance.trials
    assert exact.trials is None
    assert forecast(small, allowance) == alone


def test_a_trial_that_goes_on_and_on_is_lost(monkeypatch):
    monkeypatch.setattr("engine.ti4.odds.trials.MOST_ROUNDS", 0)

    assert Trial(battle("2 ws", "2 ws"), "").result() == "defender"


@pytest.fixture
def few_trials(monkeypatch):
    monkeypatch.setattr(Trial, "work", WHILE_ONE_WAITS.work / 8)


@pytest.fixture
def abyz(scene):
    scene.tiles({"201": "Abyz"})
    return scene


def test_a_panel_says_that_it_has_simulated_how_often_and_why(abyz, few_trials):
    sol = abyz.seat("sol", units={"301": "carrier, infantry"})
    abyz.seat("hacan", units={"Abyz": "infantry"})
    begin(abyz, hacan="minefield")
    sol.attack("201", with_="carrier, infantry")
    draft = Draft.of(abyz.game, "sol", sol.question.id)

    lines = [abyz.words(line) for line in outlook(draft.view).lines]

    assert lines[1] == "- Sol takes Abyz: **0%** · simulated 8 times, ±35.4 points, because of Minefield"


@pytest.mark.parametrize(("card", "because"), [("ram", ()), ("fire_ship", ()), ("first_flush", ("first_flush",))])
def test_a_bystanders_card_counts_unless_it_is_a_choice_or_stays_at_home(abyz, monkeypatch, card, because):
    abyz.seat("sol")
    abyz.seat("hacan", units={"201": "destroyer"})
    abyz.seat("xxcha", units={"101": "destroyer"})
    begin(abyz, xxcha=card)
    (ahead,) = battles_for(abyz.game.view(None), "sol", "201", side("ca"))
    monkeypatch.undo()

    assert forecast(ahead, FEW).because == because


def test_a_draft_that_runs_on_to_the_dice_counts_what_the_defender_would_choose(abyz, monkeypatch):
    abyz.seat("sol", units={"301": "war sun"}, technologies=["War Sun"])
    abyz.seat("hacan", units={"201": "destroyer"})
    begin(abyz, hacan="ram")
    draft = Draft.of(abyz.game, "sol", abyz.game.question_for("sol").id, [{"tactical_action": 1}, {"201": 1}])
    while draft.question:
        draft.add(draft.question.suggest())
    (ahead,) = battles_ahead(draft.view)
    monkeypatch.undo()

    assert (ahead.stage.name, forecast(ahead, FEW).because) == ("SPACE_COMBAT", ("ram",))


@pytest.mark.parametrize(
    ("card", "ours", "theirs"),
    [("siege_ram", "cruiser", {"201": "2 destroyers"}), ("minefield", "carrier, infantry", {"Abyz": "2 infantry"})],
)
def test_what_has_struck_as_the_combat_began_does_not_strike_again(abyz, monkeypatch, card, ours, theirs):
    sol = abyz.seat("sol", units={"301": ours}, hand=["Morale Boost"])
    abyz.seat("hacan", units=theirs)
    begin(abyz, sol=card)
    sol.attack("201", with_=ours)
    if "Abyz" in theirs:
        sol.land("infantry on Abyz")
    assert (abyz.awaited, len(abyz.game.units_in("201", "hacan"))) == ({"sol": "react"}, 1)
    (ahead,) = battles_ahead(abyz.game.view(None))
    monkeypatch.undo()

    odds = forecast(ahead, SOME)

    expected = duel(0.4, 0.3) if "Abyz" in theirs else duel(0.4, 0.2)
    assert odds.because == (card,)
    assert shares(odds) == pytest.approx(expected, abs=2 * odds.margin)


def test_nor_does_it_in_a_later_round_on_the_ground(abyz, monkeypatch):
    sol = abyz.seat("sol", units={"301": "carrier, infantry"}, hand=["Morale Boost"])
    abyz.seat("hacan", units={"Abyz": "2 infantry"})
    begin(abyz, sol="minefield")
    sol.attack("201", with_="carrier, infantry")
    sol.land("infantry on Abyz")
    abyz.dice(1, 1)
    sol.decline()
    (ahead,) = battles_ahead(abyz.game.view(None))
    monkeypatch.undo()

    odds = forecast(ahead, SOME)

    assert shares(odds) == pytest.approx(duel(0.4, 0.3), abs=2 * odds.margin)
