"""With an expansion installed, a game has it only if it was set up with it."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from bot.games.ti4.lookup.library import library_of
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.lookup.search import search
from bot.typing.errors import Unreadable
from bot.typing.names import read_name
from data.ti4 import BASE_BOX, Colour, Phase
from engine.core.command import Command, advance, apply
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.simulation.checks import word_everything
from engine.ti4.editions import BASE_EDITION, box_of
from engine.ti4.galaxy import generated
from engine.ti4.game import RULES
from engine.ti4.glossary import Names
from engine.ti4.notation.map_strings import read_map
from engine.ti4.preparation.saves import load_table
from engine.ti4.rules.technology import technology_deck
from engine.ti4.setup import Setup, new_game
from tests.bot.lookup.base_game import LIBRARY
from tests.editions.made_up.cards import EDITION
from tests.editions.transcripts import STORED, transcripts

BOX = box_of(EDITION)
with_and_without = pytest.mark.parametrize(("edition", "has_it"), [(EDITION, True), (BASE_EDITION, False)])


def set_up(edition, factions=("sol", "hacan", "xxcha")):
    return new_game(Setup(colours=dict(zip(factions, Colour, strict=False)), edition=edition), "seed")


def test_stored_base_games_ask_what_they_ask_where_it_is_not_installed():
    program = [sys.executable, "-m", "tests.editions.transcripts"]
    without = json.loads(subprocess.check_output(program, cwd=Path(__file__).parents[2]))

    assert without.keys() == set(STORED)
    assert transcripts() == without


@with_and_without
def test_the_decks_gain_its_cards_and_lose_the_one_that_it_retires(edition, has_it):
    game = set_up(edition)

    assert ("tollbooth" in game.action_deck.cards) is has_it
    assert ("warp_kettle" in technology_deck(game, "sol")) is has_it
    assert ("core_mining" in game.agenda_deck.cards) is not has_it


def test_its_faction_plays_only_with_it():
    game = set_up(EDITION, ["quokka", "sol", "hacan"])

    assert (game.planets_of("quokka"), game.players["quokka"].technologies) == (["rottnest"], ["warp_kettle"])
    with pytest.raises(Refusal):
        set_up(BASE_EDITION, ["quokka", "sol", "hacan"])


@with_and_without
def test_someone_with_a_hand_is_asked_for_its_action_card_only_with_it(scene, edition, has_it):
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("hacan", hand=["Spy"])
    scene.auto_pass = False
    scene.start(edition=edition)

    sol.activate("102")

    assert (scene.game.question_for("hacan") is not None) is has_it


def test_its_action_card_and_its_technology_take_effect(scene):
    sol = scene.seat("sol", units={"101": "carrier"}, technologies=["warp_kettle"])
    hacan = scene.seat("hacan", hand=["tollbooth"])
    scene.start(edition=EDITION)

    sol.activate("203")
    hacan.play("tollbooth")
    sol.move("carrier")

    assert (hacan.sheet.trade_goods, sol.units("203")) == (1, {"carrier": 1})


@pytest.mark.parametrize(("edition", "drawn"), [(EDITION, 4), (BASE_EDITION, 2)])
def test_only_the_printing_in_the_box_acts_and_is_looked_up(scene, edition, drawn):
    sol = scene.seat("sol", technologies=["Neural Motivator"])

    scene.start(Phase.STATUS, edition=edition)

    assert len(sol.hand) == drawn
    assert f"draw is {drawn} action cards" in library_of(scene.game.edition).entries()["card/neural_motivator"].text


@pytest.mark.parametrize("name", ["Tollbooth", "Warp Kettle", "Quokka", "Rottnest"])
def test_typing_and_look_up_know_its_names_only_with_it(name):
    thing = name.lower().replace(" ", "_")

    assert read_name(vocabulary(BOX), name, [thing]) == thing
    assert search(library_of(EDITION), name)[0].id.endswith(f"/{thing}")

    assert not vocabulary(BASE_BOX).matches(thing.replace("_", ""))
    assert not any(hit.id.endswith(f"/{thing}") for hit in search(LIBRARY, name))


def test_typing_and_look_up_forget_the_agenda_that_it_retires():
    assert read_name(vocabulary(BASE_BOX), "core mining", BASE_BOX.agendas) == "core_mining"
    assert "card/core_mining" in LIBRARY.entries()

    assert "card/core_mining" not in library_of(EDITION).entries()
    with pytest.raises(Unreadable):
        read_name(vocabulary(BOX), "core mining", BASE_BOX.agendas)


def test_its_tile_is_dealt_and_read_only_with_it():
    string = "902 44 19 42 24 45 0 -1 -1 -1 0 -1 -1 -1 0"

    assert any(902 in generated(BOX, 6, Random(seed)).tiles.values() for seed in range(3))
    assert not any(902 in generated(BASE_BOX, 6, Random(seed)).tiles.values() for seed in range(3))
    assert read_map(BOX, string).tiles["101"] == 902
    with pytest.raises(Refusal):
        read_map(BASE_BOX, string)


def test_a_game_with_it_and_its_faction_plays_a_round_and_keeps_its_box():
    game = set_up(EDITION, ["quokka", "sol", "hacan"])
    advance(game)

    while game.round < 2:
        question = game.questions[0]
        outcome = apply(game, Command(seat=question.seat, question=question.id, answer=question.suggest()))
        word_everything(RULES, game, outcome.entries)

    assert load_table(game.save()).box is BOX
    assert Wording(Names(game))("quokka") == "Quokka"
    assert Wording(Names(set_up(BASE_EDITION)))("quokka") == "quokka"
