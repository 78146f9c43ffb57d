"""Rules 14 and 85.7."""

import pytest

from data.ti4 import Phase, Rule, Wormhole
from engine.ti4.rules.initiative import initiative_numbers, initiative_order
from tests.actor import refused


def besiege(scene, victim="muaat", **holdings):
    """Sol waits next to the victim's undefended home."""
    return scene.seat("sol", units={"203": "carrier, 3 infantry"}), scene.seat(victim, **holdings)


def conquer(sol):
    sol.attack("304", with_="carrier, 3 infantry")
    sol.take_suggestion("land")


@pytest.mark.parametrize(
    ("victim", "holdings", "eliminated"),
    [
        ("muaat", {"units": {"Muaat": "space dock", "106": "war sun, 2 fighters"}}, True),
        ("muaat", {"planets": ["Saudor"]}, False),
        ("muaat", {"units": {"106": "carrier, infantry"}}, False),
        ("saar", {"units": {"106": "space dock"}}, False),
        ("arborec", {"units": {"106": "flagship"}}, True),
    ],
)
def test_a_planet_a_ground_force_or_production_keeps_a_player_in_the_game(scene, victim, holdings, eliminated):
    scene.tiles({"102": "Saudor"})
    sol, victim = besiege(scene, victim, **holdings)

    conquer(sol)

    assert victim.sheet.eliminated is eliminated


def test_everything_of_the_players_own_leaves_the_game(scene):
    sol, muaat = besiege(
        scene, units={"106": "cruiser"}, activated=["106"], technologies=["Sarween Tools"], trade_goods=2, commodities=1
    )

    conquer(sol)

    assert (scene.game.units_of("muaat"), scene.game.systems["106"].tokens) == ([], [])
    assert (muaat.tokens, muaat.sheet.technologies, muaat.sheet.trade_goods) == ((0, 0, 0), [], 0)


def test_common_cards_go_back_where_they_came_from(scene):
    sol, muaat = besiege(
        scene, hand=["Flank Speed"], secrets=["Unveil Flagship"], scored=["Threaten Enemies"], strategy_cards=["Trade"]
    )
    scene.law("Minister of Policy", owner="muaat")
    scene.law("Minister of Commerce", owner="sol")

    conquer(sol)

    game = scene.game
    assert ([law.card for law in game.laws], game.agenda_deck.discards) == (
        ["minister_of_commerce"],
        ["minister_of_policy"],
    )
    assert (muaat.hand, game.action_deck.discards) == ([], ["flank_speed"])
    assert (muaat.sheet.secrets, muaat.sheet.scored, len(game.secret_deck.cards)) == ([], [], 20)
    assert "trade" in game.strategy_cards


def test_notes_of_others_go_home_and_the_players_own_are_boxed(scene):
    sol, muaat = besiege(scene, notes=["trade_agreement/sol"], notes_in_play=["support_for_the_throne/winnu"])
    winnu = scene.seat("winnu", notes=["ceasefire/muaat"])

    conquer(sol)

    assert "trade_agreement/sol" in sol.sheet.notes
    assert "support_for_the_throne/winnu" in winnu.sheet.notes
    assert "ceasefire/muaat" not in winnu.sheet.notes
    assert muaat.sheet.notes == []


@pytest.mark.parametrize(("speaker", "then"), [("muaat", "winnu"), ("sol", "sol")])
def test_an_eliminated_speaker_hands_the_token_to_the_left(scene, speaker, then):
    sol, _muaat = besiege(scene)
    scene.start(speaker=speaker)

    conquer(sol)

    assert scene.game.speaker == then


def test_an_eliminated_player_takes_no_further_part(scene):
    sol, muaat = besiege(scene, strategy_cards=["Trade"], trade_goods=1)
    muaat.offer(sol, give={"trade_good": 1})

    conquer(sol)
    assert (muaat.asides, scene.game.offers) == ([], [])
    with refused(Rule.DEALS):
        sol.offer(muaat, give={"ceasefire/sol": 1})

    sol.end_turn()
    sol.pass_()
    assert scene.awaited == {"sol": "arrange_tokens", "winnu": "arrange_tokens"}


@pytest.mark.parametrize(("seats", "cards"), [(("winnu", "hacan", "letnev"), 1), (("winnu", "hacan"), 2)])
def test_players_choose_as_many_strategy_cards_as_when_the_game_began(scene, seats, cards):
    sol, _muaat = besiege(scene)
    for seat in seats:
        scene.seat(seat, passed=True)

    conquer(sol)
    sol.end_turn()
    sol.pass_()
    scene.play_on()

    assert (scene.game.round, scene.game.phase) == (2, Phase.ACTION)
    assert [len(scene.game.players[seat].strategy_cards) for seat in scene.game.seats] == [cards] * (1 + len(seats))


def test_a_player_can_be_eliminated_on_their_own_turn(scene):
    muaat = scene.seat("muaat", units={"101": "carrier, infantry"})
    sol = scene.seat("sol", units={"102": "cruiser"}, planets=["Muaat"])
    scene.dice(1, 10)

    muaat.attack("102", with_="carrier, infantry")

    assert muaat.sheet.eliminated
    assert sol.topic == "action"


def test_a_technology_that_the_virus_has_copied_stays_in_the_game(scene):
    nekro = scene.seat("nekro", units={"203": "carrier, 3 infantry"}, technologies=["Magmus Reactor"])
    muaat = scene.seat("muaat", technologies=["Magmus Reactor"])

    conquer(nekro)

    assert (muaat.sheet.eliminated, nekro.sheet.technologies) == (True, ["magmus_reactor"])


def test_the_wormhole_tokens_of_the_ghosts_stay_on_the_board(scene):
    sol = scene.seat("sol", units={"304": "carrier, infantry"})
    creuss = scene.seat("creuss")
    scene.start(prepare=lambda game: game.systems["101"].wormhole_tokens.append(Wormhole.ALPHA))

    sol.attack(creuss.sheet.home, with_="carrier, infantry")
    sol.land("infantry")

    assert (creuss.sheet.eliminated, scene.game.systems["101"].wormhole_tokens) == (True, ["alpha"])


def test_the_naalu_token_stays_with_another_player_until_the_round_ends(scene):
    sol = scene.seat(
        "sol",
        units={"203": "carrier, 3 infantry"},
        strategy_cards=["Technology", "Imperial"],
        notes=["gift_of_prescience/naalu"],
    )
    naalu = scene.seat("naalu", strategy_cards=["Leadership", "Trade"])
    scene.seat("winnu", strategy_cards=["Diplomacy", "Warfare"])
    scene.start(Phase.STRATEGY)
    sol.play("Gift of Prescience")

    conquer(sol)

    assert naalu.sheet.eliminated
    assert initiative_order(scene.game) == ["sol", "winnu"]

    for player in scene.game.players.values():
        player.passed = True
    sol.end_turn()
    scene.play_on("strategy_card")
    assert 0 not in initiative_numbers(scene.game).values()


def test_the_last_player_left_wins(scene):
    sol, _muaat = besiege(scene)
    scene.seat("winnu", eliminated=True, passed=True)

    conquer(sol)

    assert scene.game.winner == "sol"
