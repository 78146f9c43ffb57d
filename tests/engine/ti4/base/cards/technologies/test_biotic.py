import pytest

from data.ti4 import Phase

X_89 = "X-89 Bacterial Weapon"


def test_neural_motivator_draws_a_second_card_in_the_status_phase(scene):
    muaat = scene.seat("muaat", technologies=["Neural Motivator"])
    winnu = scene.seat("winnu")
    scene.start(Phase.STATUS)

    assert (len(muaat.hand), len(winnu.hand)) == (2, 1)


def test_neural_motivator_adds_nothing_to_other_draws(scene):
    muaat = scene.seat("muaat", technologies=["Neural Motivator"], strategy_cards=["Politics"])

    muaat.play("Politics")
    scene.play_on()

    assert len(muaat.hand) == 2


def test_hyper_metabolism_gains_a_third_token(scene):
    muaat = scene.seat("muaat", technologies=["Hyper Metabolism"])
    winnu = scene.seat("winnu")
    scene.start(Phase.STATUS)

    scene.play_on("strategy_card")

    assert (sum(muaat.tokens), sum(winnu.tokens)) == (11, 10)


@pytest.mark.parametrize(
    ("dice", "attackers", "defenders"),
    [((10, 1), {"infantry": 2}, {}), ((1, 10), {}, {"infantry": 2}), ((10, 10), {}, {})],
)
def test_dacxive_animators_raise_an_infantry_for_the_winner(scene, dice, attackers, defenders):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, technologies=["Dacxive Animators"])
    muaat = scene.seat("muaat", units={"Saudor": "infantry"}, technologies=["Dacxive Animators"])
    scene.dice(*dice)

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry")

    assert (sol.units("Saudor"), muaat.units("Saudor")) == (attackers, defenders)


def test_dacxive_animators_need_a_combat(scene):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, technologies=["Dacxive Animators"])
    scene.seat("muaat", planets=["Saudor"])

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry")

    assert sol.units("Saudor") == {"infantry": 1}


def test_x_89_destroys_all_infantry_on_one_planet_whatever_shields_it(scene):
    scene.tiles({"102": "Abyz"})
    sol = scene.seat("sol", units={"102": "dreadnought"}, technologies=[X_89])
    muaat = scene.seat("muaat", units={"Abyz": "5 infantry, pds", "Fria": "infantry"})

    sol.play(X_89, "Abyz")

    assert (muaat.units("Abyz"), muaat.units("Fria")) == ({"pds": 1}, {"infantry": 1})
    assert "abyz" in muaat.planets
    assert "x_89_bacterial_weapon" in sol.sheet.exhausted
    assert sol.topic == "end_turn"


@pytest.mark.parametrize(
    ("own", "theirs", "exhausted"),
    [
        ({"102": "cruiser", "101": "dreadnought"}, {"Saudor": "infantry"}, []),
        ({"102": "dreadnought", "Saudor": "infantry"}, {}, []),
        ({"102": "dreadnought"}, {"Saudor": "pds"}, []),
        ({"102": "dreadnought"}, {"Saudor": "infantry"}, [X_89]),
    ],
)
def test_x_89_needs_a_bomber_above_another_players_infantry_and_must_be_readied(scene, own, theirs, exhausted):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units=own, technologies=[X_89], exhausted=exhausted)
    scene.seat("muaat", units=theirs)

    assert not sol.can_play(X_89)
