"""What the presenter, the web table and the library make of a game with every option."""

import pytest

from bot.games.ti3.module import MODULE
from bot.lookup.pages import page_text, pages_of
from bot.typing.answers import read_answer
from data.catalogues import languages
from data.ti3 import CARDS, Pool, Rule, UnitKind
from engine.core.command import Command, advance, apply
from engine.core.question import Choose
from engine.core.text import Wording
from engine.ti3.fixes import ChangeUnits, DealActionCard, Deed, Fix, SetCounters
from engine.ti3.glossary import Names
from engine.ti3.setup import game_by_lot
from tests.engine.ti3.scene import Scene
from tests.render.ti3.positions import EVERYTHING


def test_a_round_is_worded_and_each_suggested_choice_can_be_typed_back():
    game = game_by_lot(EVERYTHING, 3, 1)
    advance(game)
    presenter, tabletop = MODULE.presenter, MODULE.tabletop

    while game.round < 2:
        question = game.questions[0]
        seat, answer, view = question.seat, question.suggest(), game.view(question.seat)
        say, menu = Wording(Names(view), "de"), MODULE.dialect.menu(question, view)
        hand = [entry.text for entry in presenter.hand(view, seat)]
        cards = [card for sheet in tabletop.sheets(view, seat) for part in sheet.sections() for card in part.cards]
        words = [presenter.holdings(view, seat), *presenter.situation(view), *hand, *(card.note for card in cards)]

        assert "{" not in "".join(map(say, words))
        assert len(tabletop.targets(view, seat, question.topic, question.options)) == len(question.options)
        if isinstance(question, Choose) and len(answer) == 1:
            assert read_answer(menu.typed(question.by_id[next(iter(answer))], say), menu) == answer

        apply(game, Command(seat=seat, question=question.id, answer=answer))


@pytest.mark.parametrize("language", languages())
def test_every_rule_and_card_has_an_entry_that_fits_a_message(language):
    entries = MODULE.library(EVERYTHING).entries(language)
    cards = MODULE.rules.usable(EVERYTHING) & CARDS.keys()

    assert {*(f"rule/{rule}" for rule in Rule), *(f"card/{card}" for card in cards)} <= entries.keys()
    for entry in entries.values():
        assert entry.passages
        assert "{" not in entry.title + entry.text
        assert all(len(page_text(entry, page)) < 1900 for page in range(len(pages_of(entry))))


@pytest.mark.parametrize(
    "fix", [ChangeUnits(Deed.ADD, "sol", {UnitKind.CRUISER: 2}, "101"), SetCounters("sol", {Pool.FLEET: 4})]
)
def test_a_fix_that_waits_for_agreement_is_read_back_whole(fix):
    assert Fix.read(fix.written()) == fix


def test_a_dealt_card_is_a_hidden_one_and_reaches_the_hand():
    scene = Scene()
    scene.seat("sol")
    scene.start(action_deck=["Direct Hit"])
    game, before = scene.game, scene.game.view(None)

    MODULE.referee.fix(game, DealActionCard("sol").written())

    assert game.players["sol"].action_cards == ["direct_hit"]
    assert MODULE.referee.exposures(before, game.view(None), None)
