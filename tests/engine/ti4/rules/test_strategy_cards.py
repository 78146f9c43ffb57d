"""Rules 30, 37, 39, 49, 58, 61, 64 and 81: Politics, Construction, Warfare, Technology and Imperial."""

import pytest

from data.ti4 import Rule
from tests.actor import refused

AGENDAS = ["mutiny", "arms_reduction", "fleet_regulations"]
SECRETS = ["fuel_the_war_machine", "form_a_spy_network", "cut_supply_lines", "gather_a_mighty_fleet"]


def asked_to_follow(scene, card, **holdings):
    """The Muaat play a card as the engine suggests, and only the Hacan have a token to follow it."""
    muaat = scene.seat("muaat", strategy_cards=[card])
    hacan = scene.seat("hacan", **holdings)
    scene.seat("sol", tokens=(3, 3, 0))

    muaat.play(card)
    while muaat.topic not in (None, "end_turn"):
        muaat.take_suggestion()
    return hacan


@pytest.mark.parametrize(("speaker", "candidates"), [("hacan", ["muaat", "sol"]), ("muaat", ["hacan", "sol"])])
def test_politics_names_a_new_speaker_and_draws_two_action_cards(scene, speaker, candidates):
    """61.2."""
    hacan = scene.seat("hacan", strategy_cards=["Politics"])
    scene.seat("muaat")
    scene.seat("sol")
    scene.start(speaker=speaker)
    hacan.play("Politics")

    assert (hacan.options, hacan.hand) == (candidates, [])
    hacan.choose("sol")

    assert (scene.game.speaker, len(hacan.hand)) == ("sol", 2)


@pytest.mark.parametrize(
    ("option", "top", "bottom"),
    [
        ("1", [0, 1, 2], []),
        ("2", [1, 0, 2], []),
        ("3", [0, 2], [1]),
        ("4", [1, 2], [0]),
        ("5", [2], [0, 1]),
        ("6", [2], [1, 0]),
    ],
)
def test_politics_puts_two_agendas_on_top_or_underneath_in_any_order_and_in_secret(scene, option, top, bottom):
    """61.2."""
    hacan = scene.seat("hacan", strategy_cards=["Politics"])
    scene.start(agendas=AGENDAS)

    hacan.play("Politics", "winnu", option)

    deck = scene.game.agenda_deck.cards
    assert deck[: len(top)] == [AGENDAS[index] for index in top]
    assert deck[50 - len(bottom) :] == [AGENDAS[index] for index in bottom]
    assert ("Mutiny" in scene.log("hacan"), "Mutiny" in scene.log("winnu")) == (True, False)


def test_following_politics_draws_two_action_cards(scene):
    """61.3."""
    hacan = asked_to_follow(scene, "Politics")

    hacan.choose("follow")

    assert (len(hacan.hand), hacan.tokens) == (2, (3, 3, 1))


@pytest.mark.parametrize(("first", "built"), [("space_dock", {"space_dock": 1, "pds": 1}), ("pds", {"pds": 2})])
def test_construction_places_a_structure_and_then_a_pds_whatever_tokens_lie_there(scene, first, built):
    """30.1, 30.2, 39.2, 58.2 and 64.2."""
    hacan = scene.seat("hacan", strategy_cards=["Construction"], activated=["301"])

    hacan.play("Construction", f"{first}/Hercant", "Hercant")

    assert (hacan.units("Hercant"), hacan.tokens) == (built, (3, 3, 2))


def test_construction_may_place_nothing_or_the_pds_alone(scene):
    """39.2."""
    hacan = scene.seat("hacan", strategy_cards=["Construction"])
    hacan.play("Construction")

    hacan.decline("build")
    hacan.choose("Kamdorn", topic="place")

    assert [(unit.kind, unit.planet) for unit in scene.game.units_of("hacan")] == [("pds", "kamdorn")]


def test_a_planet_of_ones_own_holds_one_dock_and_two_pds(scene):
    """30.4, 30.5, 58.3 and 64.3."""
    hacan = scene.seat(
        "hacan", strategy_cards=["Construction"], units={"Arretze": "space dock, pds", "Hercant": "2 pds"}
    )
    scene.seat("muaat", planets=["Kamdorn"])
    hacan.play("Construction")

    assert set(hacan.options) == {"space_dock/hercant", "pds/arretze"}
    hacan.choose("pds")

    assert hacan.topic is None


@pytest.mark.parametrize(("activated", "may_build"), [([], True), (["301"], False)])
def test_the_last_dock_is_moved_only_from_a_system_without_a_token(scene, activated, may_build):
    """39.4."""
    scene.tiles({"101": "Wellon"})
    docks = dict.fromkeys(["Arretze", "Hercant", "Kamdorn"], "space dock")
    hacan = scene.seat("hacan", strategy_cards=["Construction"], units=docks, planets=["Wellon"], activated=activated)
    hacan.play("Construction")

    assert ("space_dock/wellon" in hacan.options) is may_build
    if may_build:
        hacan.choose("space_dock/Wellon")
        hacan.pick_units("space dock from Kamdorn", "recall")
        assert (hacan.units("Wellon"), hacan.units("Kamdorn")) == ({"space_dock": 1}, {})


@pytest.mark.parametrize("activated", [[], ["304"]])
def test_following_construction_puts_the_token_where_the_one_structure_goes(scene, activated):
    """39.3 and 46.6."""
    hacan = asked_to_follow(scene, "Construction", activated=activated)

    hacan.play("follow", "pds/Hercant")

    assert (hacan.units("Hercant"), hacan.tokens, hacan.topic) == ({"pds": 1}, (3, 3, 1), None)
    assert scene.game.systems["304"].tokens == ["hacan"]


def test_a_follower_cannot_take_the_piece_from_under_the_token(scene):
    """39.3 and 39.4."""
    scene.tiles({"101": "Arnor", "102": "Wellon"})
    docks = dict.fromkeys(["Arnor", "Hercant", "Kamdorn"], "space dock")
    hacan = asked_to_follow(scene, "Construction", units=docks, planets=["Lor", "Wellon"], activated=["304"])

    hacan.choose("follow")

    assert {option for option in hacan.options if "dock" in option} == {"space_dock/arretze", "space_dock/wellon"}


def test_warfare_takes_a_token_back_and_rearranges_the_pools(scene):
    """49.1 and 49.2."""
    hacan = scene.seat("hacan", strategy_cards=["Warfare"], activated=["101", "102"], units={"102": "cruiser, carrier"})
    scene.seat("muaat", activated=["102", "103"])
    hacan.play("Warfare")

    assert set(hacan.options) == {"101", "102"}
    hacan.choose("102")
    with refused(Rule.COMMAND_TOKENS):
        hacan.answer({"tactic": 9, "fleet": 1})
    hacan.answer({"tactic": 8, "fleet": 1})

    assert (hacan.tokens, hacan.topic) == ((8, 1, 0), "trim_fleet")
    assert (scene.game.systems["101"].tokens, scene.game.systems["102"].tokens) == (["hacan"], ["muaat"])


def test_warfare_gains_nothing_without_a_token_on_the_board(scene):
    hacan = scene.seat("hacan", strategy_cards=["Warfare"])

    hacan.play("Warfare")
    hacan.take_suggestion("arrange_tokens")

    assert sum(hacan.tokens) == 8


def test_following_warfare_uses_one_dock_at_home_and_places_no_token(scene):
    """49.3."""
    scene.tiles({"101": "Wellon"})
    hacan = asked_to_follow(scene, "Warfare", units=dict.fromkeys(["Arretze", "Kamdorn", "Wellon"], "space dock"))
    hacan.choose("follow")

    assert hacan.options == ["arretze", "kamdorn"]
    hacan.choose("Kamdorn")
    for wrong in ("3 infantry", "infantry on Arretze"):
        with refused(Rule.PRODUCTION):
            hacan.produce(wrong)
    hacan.produce("destroyer, infantry")

    assert (hacan.units("304"), hacan.units("Kamdorn")["infantry"]) == ({"destroyer": 1}, 1)
    assert (hacan.tokens, scene.game.systems["304"].tokens) == ((3, 3, 1), [])


def test_warfare_cannot_be_followed_without_a_dock_at_home(scene):
    """49.3."""
    scene.tiles({"101": "Wellon"})

    assert asked_to_follow(scene, "Warfare", units={"Wellon": "space dock"}).topic is None


@pytest.mark.parametrize(("trade_goods", "technologies"), [(3, 2), (2, 1)])
def test_technology_researches_once_for_free_and_again_for_six_resources(scene, trade_goods, technologies):
    """81.2: the first counts as a prerequisite of the second."""
    hacan = scene.seat("hacan", strategy_cards=["Technology"], trade_goods=trade_goods)

    hacan.play("Technology", "Antimass Deflectors")
    if hacan.topic == "research":
        hacan.choose("Gravity Drive")

    assert hacan.sheet.technologies == ["antimass_deflectors", "gravity_drive"][:technologies]
    assert hacan.sheet.trade_goods == (0 if technologies == 2 else 2)


def test_following_technology_takes_a_token_and_four_resources(scene):
    """81.3."""
    hacan = asked_to_follow(scene, "Technology", trade_goods=1)

    hacan.play("follow", "Sarween Tools")

    assert (hacan.sheet.technologies, hacan.sheet.trade_goods, hacan.tokens) == (["sarween_tools"], 0, (3, 3, 1))
    assert (hacan.exhausted_planets, hacan.topic) == (["hercant", "arretze"], None)


def test_technology_cannot_be_followed_with_three_resources(scene):
    """81.3."""
    assert asked_to_follow(scene, "Technology").topic is None


@pytest.mark.parametrize(("planets", "points", "secrets"), [(["Mecatol Rex"], 2, 0), ([], 1, 1)])
def test_imperial_scores_one_public_objective_and_then_a_point_or_a_secret(scene, planets, points, secrets):
    """37.2."""
    hacan = scene.seat("hacan", strategy_cards=["Imperial"], planets=planets, trade_goods=13)
    scene.start(objectives=["Negotiate Trade Routes", "Erect a Monument"])

    hacan.play("Imperial", "Negotiate Trade Routes")

    assert (hacan.sheet.points, len(hacan.sheet.secrets), hacan.sheet.trade_goods) == (points, secrets, 8)
    assert hacan.topic is None


def test_without_the_home_imperial_scores_no_objective_but_still_the_throne(scene):
    """37.2."""
    hacan = scene.seat("hacan", strategy_cards=["Imperial"], planets=["Mecatol Rex"], trade_goods=5)
    scene.seat("muaat", planets=["Kamdorn"])
    scene.start(objectives=["Negotiate Trade Routes"])

    hacan.play("Imperial")

    assert (hacan.sheet.points, hacan.sheet.scored) == (1, [])


def test_a_fourth_secret_sends_an_unscored_one_back_before_the_next_player_draws(scene):
    """37.4."""
    hacan = scene.seat("hacan", strategy_cards=["Imperial"], scored=SECRETS[:2], secrets=[SECRETS[2]])
    scene.start(secret_deck=[SECRETS[3]])
    hacan.play("Imperial")

    assert (set(hacan.options), list(scene.awaited)) == (set(SECRETS[2:]), ["hacan"])
    hacan.choose(SECRETS[2])

    assert hacan.sheet.secrets == [SECRETS[3]]
    assert SECRETS[2] in scene.game.secret_deck.cards
