"""Every question of a played game can be answered in words, and no text does anything but answer or get refused."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.ti4.typing.menu import GalaxyMenu
from bot.typing.answers import read_answer
from bot.typing.completion import completions, written
from bot.typing.errors import Ambiguous, Illegal, Unreadable
from bot.typing.keywords import keyword_forms
from data.ti4 import Colour
from data.ti4.abbreviations import ABBREVIATIONS
from engine.core.command import advance, apply
from engine.core.question import Choose
from engine.core.text import Wording
from engine.ti4.computer import command_for
from engine.ti4.glossary import Names
from engine.ti4.setup import Setup, new_game
from engine.ti4.state import Game

TABLES = [("sol", "hacan", "saar"), ("l1z1x", "creuss", "jolnar")]
COMMANDS = 400
PER_TOPIC = 4
WORDS = [form for short in ABBREVIATIONS for form in short.typed.split(", ")]
WORDS += sorted(form for _keyword, form in keyword_forms())
WORDS += ["0", "1", "2", "99", "x2", "000", "301", ",", ",", "/", "(", "jord", "arc", "sol", "blue", "²", "٣"]


@cache
def questions(factions):
    """Some questions of each topic, with the view in which they were asked."""
    game = new_game(Setup(colours=dict(zip(factions, Colour, strict=False))), "typing")
    advance(game)
    by_topic = {}
    for _command in range(COMMANDS):
        if game.winner:
            break

        question = game.questions[0]
        met = by_topic.setdefault(question.topic, [])
        if len(met) < PER_TOPIC and not question.is_idle:
            view = Game.load(game.save()).view(question.seat)
            met.append((view.questions[0], view))
        apply(game, next(filter(None, (command_for(game, seat) for seat in (question.seat, *game.seats)))))

    return [asked for met in by_topic.values() for asked in met]


@pytest.mark.parametrize("factions", TABLES)
def test_whatever_is_suggested_reads_back_as_itself(factions):
    assert len({question.topic for question, _view in questions(factions)}) > 15

    for question, view in questions(factions):
        say = Wording(Names(view))
        if isinstance(question, Choose) and question.most == 1:
            for sent, shown in completions("", GalaxyMenu(question, view), say).items():
                answer = {sent: 1} if sent in question.by_id else {}
                assert (
                    read_answer(sent, GalaxyMenu(question, view))
                    == read_answer(shown, GalaxyMenu(question, view))
                    == answer
                )
        elif suggested := question.suggest():
            assert (
                read_answer(written(suggested, GalaxyMenu(question, view), say), GalaxyMenu(question, view))
                == suggested
            )


@settings(max_examples=400)
@given(st.data(), st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join) | st.text(max_size=20))
def test_any_text_gives_a_legal_answer_or_one_of_three_errors(data, text):
    asked = questions(TABLES[0])
    question, view = asked[data.draw(st.integers(0, len(asked) - 1))]
    say = Wording(Names(view))
    assert all(sent and shown for sent, shown in completions(text, GalaxyMenu(question, view), say).items())

    try:
        assert question.refusal(read_answer(text, GalaxyMenu(question, view))) is None
    except (Unreadable, Ambiguous, Illegal) as refusal:
        said = say(refusal.reason)
        assert 0 < len(said) < 2000
