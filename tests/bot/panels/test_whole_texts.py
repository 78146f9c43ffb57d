"""Whatever a menu offers can be read to its end before it is chosen, in every language."""

import pytest

from bot.discord.panel_message import embed_of, view_of
from bot.games.ti4.module import MODULE as TI4
from bot.panels.allocate import AllocateForm
from bot.panels.choose import ChooseOne, ChooseSeveral
from bot.panels.desk import Address
from bot.panels.panel import Panel
from bot.panels.rehearsal import Rehearser
from bot.panels.screen import BODY_LIMIT, EMBED_LIMIT, FIELD_LIMIT, Button, Item, Menu, Screen
from bot.panels.sketch import Sketch, Slot
from bot.panels.voice import Voice
from data.catalogues import languages
from data.ti4 import BASE_BOX, Phase, Rule
from engine.core.question import Allocate, Choose, Option
from engine.core.text import _
from engine.ti4.glossary import Names

pytestmark = pytest.mark.parametrize("language", languages())
START = Sketch(opening="")


def sent(screen):
    """All the words that Discord gets, once they are shown to keep its limits."""
    embed, view = embed_of(screen), view_of(screen, Address(1, "sol", Slot.TURN))
    assert len(embed) <= EMBED_LIMIT
    assert len(embed.description or "") <= BODY_LIMIT
    assert all(len(field.value) <= FIELD_LIMIT for field in embed.fields)

    options = [option for control in view.children for option in getattr(control, "options", [])]
    texts = [embed.description, *(field.value for field in embed.fields), *(each.description for each in options)]
    return "\n".join(filter(None, texts))


def unreadable(screen, options, say):
    """Of the options on this screen, those whose text is not all there."""
    labels = {item.label for menu in screen.controls if isinstance(menu, Menu) for item in menu.items}
    offered = [option for option in options if say.name(option) in labels]
    words = sent(screen)
    assert offered
    assert "…" not in words
    return [option.id for option in offered if say.effect(option) not in words]


@pytest.mark.parametrize(
    ("form", "kind", "most", "copies"),
    [(ChooseOne, Choose, 1, 1), (ChooseSeveral, Choose, 2, 1), (AllocateForm, Allocate, 9, 2)],
)
def test_every_card_in_every_kind_of_menu_under_a_long_draft(language, form, kind, most, copies):
    say = Voice(Names(), language)
    options = [Option(card, card, most=copies) for card in BASE_BOX.cards]
    options.sort(key=lambda option: -len(say.effect(option)))
    question = kind(seat="sol", topic="", prompt=_("Choose…"), rule=Rule.ABILITIES, options=options, most=most)
    sketch, offered, draft = START, [], "a line of the draft\n" * 130

    while sketch.page or not offered:
        page = form(question, sketch, say, lambda _sketch: None)
        screen = Screen("Choose", draft, page.rows())

        assert not unreadable(screen, options, say)
        assert draft in sent(screen)
        offered += [item.label for item in screen.rows[0].items]
        sketch = page.extras[0].leads_to

    assert offered == [say.name(option) for option in options]


def screen_of(scene, say):
    return Panel(Rehearser(scene.game, "sol"), say, TI4.presenter).screen(None)


def test_the_technologies_to_research(scene, language):
    say = Voice(Names(), language)
    owned = ["Neural Motivator", "Sarween Tools", "Plasma Scoring", "Antimass Deflectors", "Gravity Drive"]
    sol = scene.seat("sol", strategy_cards=["Technology"], technologies=owned)
    sol.play("Technology")

    assert not unreadable(screen_of(scene, say), [Option(card, card) for card in BASE_BOX.technologies], say)


def test_all_eight_strategy_cards_are_on_one_page(scene, language):
    say = Voice(Names(), language)
    scene.seat("sol")
    scene.start(Phase.STRATEGY)

    words = sent(screen_of(scene, say))

    assert all(say.effect(Option(card, card)) in words for card in BASE_BOX.strategy_cards)


def test_a_title_a_label_or_a_placeholder_that_is_too_long_is_written_out(language):
    title, placeholder, label, button = (f"{language} {part} " * 40 for part in ("title", "menu", "item", "button"))

    words = sent(Screen(title, "", [Menu(placeholder, [Item(label, START)]), [Button(button, START)]]))

    assert all(each in words for each in (title, placeholder, label, button))
