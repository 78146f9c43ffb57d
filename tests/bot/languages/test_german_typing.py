"""Names and keywords in German, however a keyboard spells them."""

from datetime import date

import pytest

from bot.games.ti4.typing import deals, tactical
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.lookup.search import search
from bot.timers.typed_times import read_day, read_quiet_hours, read_zone
from bot.typing.names import read_name, things_named
from bot.typing.typist import Typist
from bot.typing.words import words_of
from data.catalogues import languages
from data.ti4 import (
    BASE_BOX,
    Colour,
)
from engine.core.text import Wording
from engine.ti4.glossary import Names
from tests.bot.lookup.base_game import LIBRARY
from tests.bot.panels.test_deals import haggling
from tests.bot.typing.keyboard import Keyboard

DECKS = [
    BASE_BOX.action_cards,
    BASE_BOX.agendas,
    BASE_BOX.factions,
    BASE_BOX.notes,
    BASE_BOX.objectives,
    BASE_BOX.strategy_cards,
    BASE_BOX.technologies,
    list(Colour),
]


@pytest.mark.parametrize("language", languages())
def test_every_name_is_read_as_it_is_shown(language):
    say = Wording(Names(), language)

    misread = [
        say(thing)
        for deck in DECKS
        for thing in deck
        if things_named(vocabulary(BASE_BOX), words_of(say(thing)), deck) != [thing]
    ]

    assert misread == []


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("maneuvering_jets", ["Manövrierdüsen", "manovrierdusen", "MANOEVRIERDUESEN", "Maneuvering Jets"]),
        ("harrow", ["Geißel", "geissel"]),
        ("support_for_the_throne", ["Unterstützung für den Thron", "unterstuetzung fuer den thron", "thron"]),
        ("carrier_ii", ["Träger II", "traeger 2", "trager2"]),
    ],
)
def test_umlauts_may_be_left_out_or_spelled_out(card, spellings):
    assert {read_name(vocabulary(BASE_BOX), typed, BASE_BOX.cards) for typed in spellings} == {card}
    assert {search(LIBRARY, typed)[0].id for typed in spellings} == {f"card/{card}"}


def test_a_turn_typed_in_german_is_the_turn_typed_in_english(scene):
    sol = scene.seat("sol", units={"301": "carrier, dreadnought, 2 fighters", "jord": "3 infantry"})
    scene.seat("hacan")
    scene.seat("xxcha")
    scene.start()

    german = Keyboard(sol).type(tactical.move, "ein Träger und 2 Jaeger aus der Heimat, 2 Bodentruppen nach 201", "")
    english = Keyboard(sol).type(tactical.move, "a carrier and 2 fighters from home, 2 gf to 201", "")

    assert german.answers == english.answers
    assert sum(german.last.values()) == 5
    assert Keyboard(sol).type(deals.trade, "Hacan", "Waffenstillstand", "nichts").answers[1] == {"ceasefire/sol": 1}


def test_days_and_hours():
    thursday = date(2026, 12, 31)

    assert {read_day(typed, thursday) for typed in ("Montag", "4. Januar", "bis zum 4.1.", "in 4 Tagen")} == {
        date(2027, 1, 4)
    }
    assert read_day("morgen", thursday) == date(2027, 1, 1)
    assert (read_quiet_hours("22:30 bis 6 Uhr"), read_quiet_hours("keine")) == ((1350, 360), None)


@pytest.mark.parametrize(
    ("german", "english"),
    [
        ("von Mitternacht bis 7", "from midnight to 7"),
        ("11 Uhr abends bis 7 Uhr morgens", "11 pm to 7 am"),
        ("zwischen 23 Uhr und Mittag", "between 23 and noon"),
    ],
)
def test_quiet_hours_in_words(german, english):
    assert read_quiet_hours(german) == read_quiet_hours(english)


def test_cities_go_by_their_german_names():
    assert [read_zone(city) for city in ("Wien", "Zürich", "Rom")] == ["Europe/Vienna", "Europe/Zurich", "Europe/Rome"]


def test_hits_are_assigned_as_the_command_describes_it(scene):
    sol = scene.seat("sol", units={"101": "3 cruisers"})
    hacan = Keyboard(scene.seat("hacan", units={"102": "2 dreadnoughts, 2 fighters"}))
    scene.dice(10, 10, 10, 1, 1, 1, 1)
    sol.attack("102", with_="3 cruisers")
    scene.play_on(until="assign_hits")

    hacan.type(Typist.answer, "beschädige dn, verliere 2 Jäger")

    assert hacan.answers == [{"dreadnought/sustain": 1, "fighter/lose": 2}]


@pytest.mark.parametrize(
    ("german", "english"), [("annehmen", "accept"), ("kontern", "counter"), ("ablehnen", "decline")]
)
def test_an_offer_is_answered(scene, german, english):
    sol = haggling(scene)

    assert Keyboard(sol).type(deals.trade, german).answers == Keyboard(sol).type(deals.trade, english).answers


async def test_draft_picks_are_ranked(server):
    await server.slash(server.alice, "game create", seats=3)
    await server.slash(server.bob, "game join")
    await server.slash(server.alice, "map milty")
    await server.slash(server.alice, "game start")

    reply = await server.slash(server.bob, "map rank", picks="Sektor a, Sektor b, Sektor c, Sektor d, Sprecher")

    assert "Slice" in reply.content
    assert "sektor" not in reply.content.casefold()
