"""Private offers, promises as a side of an offer, and a replenishment as one deal."""

import pytest

from engine.core.command import ASIDE
from engine.core.draft import Draft
from engine.core.question import Refusal
from engine.ti4.computer import deed_for
from engine.ti4.rules.debts import MOST_DEBTS, note_debt, word_promise

PRIVATE = {"private/offer": 1}


def propose(player, *answers):
    """What is not answered is taken as suggested."""
    draft = Draft.of(player.scene.game, player.seat, ASIDE, answers)
    while draft.question:
        draft.add(draft.question.suggest())
    return player.scene.submit(draft.command())


def answer(player, deed):
    [option] = [option for option in player.asides if option.startswith(f"{deed}/")]
    return propose(player, {option: 1})


def goods(scene, seat):
    sheet = scene.game.players[seat]
    return sheet.trade_goods, sheet.commodities


@pytest.fixture
def neighbors(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, trade_goods=2, strategy_cards=["Trade"])
    xxcha = scene.seat("xxcha", units={"102": "cruiser"}, commodities=1)
    scene.start()
    return sol, xxcha


def test_only_its_parties_know_of_a_private_offer(scene, neighbors):
    sol, _xxcha = neighbors
    seen = {seat: scene.game.view(seat).save() for seat in (None, "winnu")}

    outcome = propose(sol, PRIVATE, {"offer/xxcha": 1}, {"trade_good": 1}, {"commodity": 1})

    assert [entry.audience for entry in outcome.entries] == ["xxcha"]
    assert "In private: Sol offers Xxcha 1 trade good for 1 commodity" in scene.log("xxcha")
    assert {seat: scene.game.view(seat).save() for seat in seen} == seen


def test_a_private_offer_is_public_once_accepted(scene, neighbors):
    sol, xxcha = neighbors
    propose(sol, PRIVATE, {"offer/xxcha": 1}, {"trade_good": 2}, {"commodity": 1})

    answer(xxcha, "accept")

    assert "Sol offers Xxcha 2 trade goods for 1 commodity.\nXxcha accepts" in scene.log()
    assert (goods(scene, "sol"), goods(scene, "xxcha")) == ((1, 0), (2, 0))
    assert not scene.game.private_offers


@pytest.mark.parametrize(("deed", "news"), [("decline", "declines"), ("counter", "In private: Xxcha offers")])
def test_the_answer_to_a_private_offer_is_private(scene, neighbors, deed, news):
    sol, xxcha = neighbors
    before = scene.game.view("winnu").save()
    propose(sol, PRIVATE, {"offer/xxcha": 1}, {"trade_good": 1}, {})

    outcome = answer(xxcha, deed)

    assert [entry.audience for entry in outcome.entries] == ["sol"]
    assert news in scene.log("sol")
    assert scene.game.view("winnu").save() == before


def test_a_computer_player_answers_a_private_offer(scene, neighbors):
    sol, _xxcha = neighbors
    propose(sol, PRIVATE, {"offer/xxcha": 1}, {"trade_good": 1}, {})

    scene.submit(deed_for(scene.game, "xxcha"))

    assert goods(scene, "xxcha") == (1, 1)


@pytest.mark.parametrize(("deed", "debts"), [("accept", [("sol", "xxcha", "stay *out*")]), ("decline", [])])
def test_a_promise_becomes_a_debt_on_acceptance(scene, neighbors, deed, debts):
    sol, xxcha = neighbors
    number = word_promise(scene.game, "sol", "stay *out*")
    propose(sol, {"offer/xxcha": 1}, {f"promise/{number}": 1}, {"commodity": 1})

    answer(xxcha, deed)

    assert r"Sol offers Xxcha the promise “stay \*out\*” for 1 commodity" in scene.log()
    assert [(debt.debtor, debt.creditor, debt.words) for debt in scene.game.debts] == debts


def test_a_counter_offer_keeps_the_promise(scene, neighbors):
    sol, xxcha = neighbors
    propose(sol, {"offer/xxcha": 1}, {}, {f"promise/{word_promise(scene.game, 'sol', 'peace')}": 1})

    answer(xxcha, "counter")
    answer(sol, "accept")

    assert [(debt.debtor, debt.words) for debt in scene.game.debts] == [("xxcha", "peace")]


@pytest.mark.parametrize(("asked", "can_accept"), [({}, True), ({"commodity": 1}, False)])
def test_words_alone_need_no_neighbors(scene, asked, can_accept):
    sol, xxcha = scene.seat("sol"), scene.seat("xxcha", commodities=1)

    propose(sol, {"offer/xxcha": 1}, {f"promise/{word_promise(scene.game, 'sol', 'peace')}": 1}, asked)

    assert any(option.startswith("accept/") for option in xxcha.asides) is can_accept


def test_nobody_promises_past_the_most_debts(scene, neighbors):
    sol, xxcha = neighbors
    for _debt in range(MOST_DEBTS):
        note_debt(scene.game, "sol", "sol", "xxcha", "1 tg")
    propose(sol, {"offer/xxcha": 1}, {f"promise/{word_promise(scene.game, 'sol', 'peace')}": 1}, {})

    with pytest.raises(Refusal, match="too many open debts"):
        xxcha.accept(sol)


def invite(scene, sol, *, whom):
    sol.play("Trade")
    sol.answer({option: 1 for option in sol.options if option.split("/")[0] in whom}, "invite")
    scene.play_on()


@pytest.mark.parametrize(("deal", "sol_has", "xxcha_has"), [("replenish", (8, 4), (0, 1)), ("wash", (9, 1), (3, 0))])
def test_choosing_a_player_under_trade_takes_their_offer(scene, neighbors, deal, sol_has, xxcha_has):
    sol, xxcha = neighbors
    propose(xxcha, {f"{deal}/sol": 1})

    invite(scene, sol, whom=["xxcha"])

    assert (goods(scene, "sol"), goods(scene, "xxcha")) == (sol_has, xxcha_has)
    assert scene.game.players["xxcha"].tokens["strategy"] == 2
    assert not scene.game.offers


def test_a_deal_that_both_have_agreed_to_is_suggested_and_paid_only_then(scene, neighbors):
    sol, xxcha = neighbors
    propose(sol, {"replenish/xxcha": 1})
    answer(xxcha, "accept")
    assert goods(scene, "xxcha") == (0, 1)

    sol.play("Trade")
    sol.take_suggestion()
    scene.play_on()

    assert goods(scene, "sol") == (8, 4)


def test_the_holder_of_trade_cannot_take_a_price_that_was_never_agreed(scene, neighbors):
    sol, _xxcha = neighbors
    propose(sol, {"replenish/xxcha": 1})

    invite(scene, sol, whom=["xxcha"])

    assert goods(scene, "xxcha") == (0, 4)
    assert "This lapses" in scene.log("xxcha")


def test_an_offer_to_be_replenished_lapses_if_trade_is_played_without_it(scene, neighbors):
    sol, xxcha = neighbors
    propose(xxcha, {"replenish/sol": 1})

    invite(scene, sol, whom=[])

    assert goods(scene, "sol") == (5, 4)
    assert not scene.game.offers
    assert "replenish/sol" not in xxcha.asides


def test_the_deal_is_not_paid_once_a_trade_agreement_has_taken_the_commodities(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, strategy_cards=["Trade"], notes=["trade_agreement/xxcha"])
    xxcha = scene.seat("xxcha", units={"102": "cruiser"})
    propose(xxcha, {"replenish/sol": 1})

    sol.play("Trade")
    sol.answer({option: 1 for option in sol.options if option.startswith("xxcha")}, "invite")
    scene.play_on(until="react")
    sol.play("trade_agreement/xxcha")
    scene.play_on()

    assert "The deal between Xxcha and Sol is not paid. Xxcha does not have 3 commodities." in scene.log()
