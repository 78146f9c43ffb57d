import pytest

from engine.core.command import Command, advance
from engine.core.question import Refusal
from engine.ti4.fixes import hands, laws
from engine.ti4.fixes.hands import Errand, Pile
from engine.ti4.simulation.invariants import cards, census


@pytest.fixture
def sol(scene):
    sol = scene.seat("sol", hand=["Sabotage", "Direct Hit"], secrets=["Cut Supply Lines"], strategy_cards=["Politics"])
    scene.seat("hacan", notes_in_play=["support_for_the_throne/sol"])
    dealt = census(scene.game)
    yield sol
    assert list(cards(scene.game, dealt)) == []


def fix(scene, change, *arguments):
    change(scene.game, *arguments)
    scene._go_on(advance(scene.game))


@pytest.mark.parametrize(
    ("errand", "pile", "receiver", "card", "lands_in"),
    [
        (Errand.DISCARD, Pile.ACTION_CARD, None, "direct_hit", lambda game: game.action_deck.discards),
        (Errand.DISCARD, Pile.SECRET_OBJECTIVE, None, "cut_supply_lines", lambda game: game.secret_deck.cards),
        (Errand.SCORE, Pile.SECRET_OBJECTIVE, None, "cut_supply_lines", lambda game: game.players["sol"].scored),
        (Errand.GIVE, Pile.ACTION_CARD, "hacan", "sabotage", lambda game: game.players["hacan"].action_cards),
        (Errand.GIVE, Pile.PROMISSORY_NOTE, "hacan", "ceasefire/sol", lambda game: game.players["hacan"].notes),
    ],
)
def test_the_holder_picks_the_card_and_then_the_turn_goes_on(scene, sol, errand, pile, receiver, card, lands_in):
    fix(scene, hands.send_on_errand, "sol", errand, pile, receiver)
    assert scene.words(card) not in scene.log()

    scene.submit(Command(seat="sol", question=scene.game.question_for("sol").id, answer={card: 1}))

    assert card in lands_in(scene.game)
    assert card not in hands.hand_of(scene.game, "sol", pile)
    assert scene.awaited == {"sol": "action"}


def test_the_holder_may_refuse(scene, sol):
    fix(scene, hands.send_on_errand, "sol", Errand.DISCARD, Pile.ACTION_CARD)

    sol.decline()

    assert scene.game.players["sol"].action_cards == ["sabotage", "direct_hit"]


def test_a_dealt_card_is_told_to_its_player_alone_and_is_not_the_top_one(scene, sol):
    top = scene.game.secret_deck.cards[0]

    fix(scene, hands.deal, "hacan", Pile.SECRET_OBJECTIVE)

    [card] = scene.game.players["hacan"].secrets
    assert card != top
    assert scene.words(card) in scene.log("hacan")
    assert scene.words(card) not in scene.log("sol")


def test_only_a_card_that_lies_face_up_can_be_named(scene, sol):
    fix(scene, hands.take_back_card, "sol", "support_for_the_throne/sol")
    assert "support_for_the_throne/sol" in scene.game.players["sol"].notes

    for card in ("sabotage", "bribery", "ceasefire/sol"):
        with pytest.raises(Refusal) as refused:
            hands.take_back_card(scene.game, "hacan", card)
        assert "neither on the discard pile nor in a play area" in scene.words(refused.value.reason)


def test_the_speaker_turns_over_the_next_objective(scene, sol):
    following = scene.game.unrevealed_objectives[0]
    fix(scene, hands.offer_next_objective)
    assert scene.game.objectives == []

    scene.submit(Command(seat="sol", question=scene.game.question_for("sol").id, answer={"reveal": 1}))

    assert scene.game.objectives == [following]


def test_no_law_is_fixed_while_someone_looks_at_the_agendas(scene, sol):
    scene.submit(Command(seat="sol", question=scene.game.question_for("sol").id, answer={"politics": 1}))
    scene.play_on("arrange_agendas")

    for law in laws.enactable(scene.game):
        with pytest.raises(Refusal) as refused:
            laws.enact(scene.game, law, None)
        assert "looking at the agenda deck" in scene.words(refused.value.reason)
