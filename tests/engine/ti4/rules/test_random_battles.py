"""Battles full of cards and fine points, fought by players who give any legal answer."""

from random import Random

import pytest

from engine.core.command import Command, apply
from engine.core.dice import SIDES
from engine.core.question import HOLD
from engine.simulation.random_player import RandomPlayers
from engine.ti4.game import RULES
from engine.ti4.rules.hits import AssignHits

FLEET = "flagship, 2 dreadnoughts, damaged dreadnought, 2 war suns, cruiser, destroyer, 3 fighters, 3 infantry"
HAND = ["Direct Hit", "Direct Hit", "Shields Holding", "Courageous to the End"]
FACTIONS = ("mentak", "letnev", "l1z1x", "hacan", "nekro", "jolnar")
MOST_ANSWERS = 400


@pytest.mark.parametrize("seed", range(len(FACTIONS)))
def test_a_battle_comes_to_its_end_however_the_sides_wait_and_split_their_answers(scene, seed):
    chance, players = Random(seed), RandomPlayers(RULES, seed)
    holdings = {"hand": HAND, "technologies": ["Plasma Scoring", "War Sun"], "tokens": (3, 8, 2), "trade_goods": 4}
    scene.tiles({"102": "Wellon"})
    scene.law("The Crown of Thalnos", owner=FACTIONS[seed])
    attacker = scene.seat(FACTIONS[seed], units={"101": FLEET}, **holdings)
    defender = scene.seat(FACTIONS[seed - 1], units={"102": FLEET, "Wellon": "2 infantry, pds"}, **holdings)
    scene.dice(*(chance.randint(1, SIDES) for _die in range(1000)))
    attacker.order("fine_points")
    defender.order("fine_points")
    attacker.attack("102", with_=FLEET)

    game, topics = scene.game, set()
    for _answer in range(MOST_ANSWERS):
        question = chance.choice(game.questions)
        if question.topic == "end_turn":
            break

        topics.add(question.topic)
        answer = {HOLD: 1} if question.holdable and chance.random() < 0.3 else players.answer(question)
        apply(game, Command(seat=question.seat, question=question.id, answer=answer))

    assert (question.topic, game.find(AssignHits)) == ("end_turn", None)
    assert "assign_hits" in topics
