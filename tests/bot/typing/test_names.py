import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.ti4.typing.fleets import Squadron, read_fleet
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.typing.errors import Ambiguous, Unreadable
from bot.typing.names import names_like, read_name
from data.ti4 import BASE_BOX
from engine.core.text import Wording
from engine.ti4.glossary import Names

SHORT_FORMS = {
    "cruiser": ["ca", "cr", "cruisers"],
    "carrier": ["cv", "car", "carriers"],
    "destroyer": ["dd", "dest"],
    "dreadnought": ["dn", "dread", "dreadnaught", "dreadnoughts"],
    "fighter": ["ff", "ftr"],
    "infantry": ["gf", "inf"],
    "pds": ["pd", "pds"],
    "space_dock": ["sd", "dock", "spacedock", "space docks"],
    "war_sun": ["ws", "warsun", "war-sun"],
    "flagship": ["fs", "flag"],
}


def counted(text):
    return [(squadron.count, squadron.kind) for squadron in read_fleet(BASE_BOX, text)]


def reason(refused):
    return Wording(Names())(refused.value.reason)


@pytest.mark.parametrize(("kind", "forms"), SHORT_FORMS.items())
def test_every_short_form_names_its_unit(kind, forms):
    assert counted(", ".join(forms)) == [(1, kind)] * len(forms)


@given(st.data(), st.lists(st.tuples(st.integers(1, 99), st.sampled_from(BASE_BOX.unit_kinds)), min_size=1, max_size=8))
def test_a_fleet_reads_the_same_however_it_is_written(data, fleet):
    written = []
    for count, kind in fleet:
        name = data.draw(st.sampled_from([*SHORT_FORMS[kind], Wording(Names())(kind)]))
        form = data.draw(st.sampled_from(["{} {}", "{}{}", "{}x {}", "{} x {}", "{}× {}", " {}\u00a0 {} "]))
        written.append(data.draw(st.sampled_from([str.lower, str.upper, str.title]))(form.format(count, name)))

    assert counted(data.draw(st.sampled_from([",", ", ", " ", ";", " + ", " and ", "\r\n"])).join(written)) == fleet


@pytest.mark.parametrize(
    "text", ["dn x2", "dn 2", "2 dreadnougts", "2 draednoughts,", "\ufeff2 dn", "２ ｄｎ", "2 dn, 0 cv"]
)
def test_other_ways_to_two_dreadnoughts(text):
    assert counted(text) == [(2, "dreadnought")]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_line_end_is_as_good_as_a_comma(line_end):
    assert counted(f"dn 2{line_end}Genesis") == [(2, "dreadnought"), (1, "flagship")]


def test_troops_may_name_their_planet():
    assert read_fleet(BASE_BOX, "2 dn, cv, 3 ff, 2 gf mr, pds mecatol") == read_fleet(
        BASE_BOX, "2 dn, cv, 3 ff, 2 gf, pds"
    )


def test_a_fleet_may_name_damage_and_upgrades():
    assert read_fleet(BASE_BOX, "2 dn2, damaged ws, exotrireme ii") == [
        Squadron(2, "dreadnought", sheet="dreadnought_ii"),
        Squadron(1, "war_sun", damaged=True),
        Squadron(1, "dreadnought", sheet="exotrireme_ii"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 dn, 3 zeppelins", "“zeppelins” is not the name"),
        ("2 lodor", "“lodor” is not a unit"),
        ("2 gf lodor, gf mr", "one planet"),
        ("2 dn, 3", "3 of what?"),
        ("dn 2 cv 3", "3 of what?"),
        ("-2 dn", "negative"),
        ("1.5 dn", "“1.5”"),
        ("200 ff", "“200”"),
        ("all ff", "Give a number"),
        (" , ", "List some units"),
        ("dn, " * 100, "the most is 300"),
        ("dn " * 61, "more than 60 words"),
        ("\N{PARENTHESIZED LATIN SMALL LETTER A}" * 61, "more than 60 words"),
    ],
)
def test_an_unreadable_fleet_is_told_why(text, cause):
    with pytest.raises(Unreadable) as refused:
        read_fleet(BASE_BOX, text)

    assert cause in reason(refused)


@pytest.mark.parametrize(
    "among", [BASE_BOX.cards, BASE_BOX.planets, BASE_BOX.factions], ids=["cards", "planets", "factions"]
)
def test_everything_answers_to_its_printed_name(among):
    assert [read_name(vocabulary(BASE_BOX), thing.name.upper(), among) for thing in among.values()] == list(among)


@pytest.mark.parametrize(
    ("among", "thing", "forms"),
    [
        (BASE_BOX.factions, "creuss", ["ghost", "ghosts", "creuss", "The Ghosts of Creuss"]),
        (BASE_BOX.factions, "jolnar", ["jolnar", "jol", "Jol Nar", "jol–nar"]),
        (BASE_BOX.factions, "l1z1x", ["l1", "l1z1x", "L1Z1X"]),
        (BASE_BOX.factions, "letnev", ["barony", "letnev", "lentev"]),
        (BASE_BOX.factions, "sardakk", ["norr", "sardakk", "N’orr", "sardak"]),
        (BASE_BOX.factions, "arborec", ["arbo"]),
        (BASE_BOX.planets, "mecatol_rex", ["mr", "rex", "mecatol", "Mécatol  Rex", "mecatol rx"]),
        (BASE_BOX.planets, "lirta_iv", ["lirta", "lirta 4"]),
        (BASE_BOX.planets, "lor", ["lor"]),
        (BASE_BOX.cards, "sabotage", ["sabo", "“Sabotage”"]),
        (BASE_BOX.cards, "support_for_the_throne", ["sftt", "support for the throne", "support throne"]),
        (BASE_BOX.cards, "gravity_drive", ["gd", "grav drive", "gravty drive"]),
        (BASE_BOX.cards, "antimass_deflectors", ["amd", "antimass"]),
        (BASE_BOX.cards, "dreadnought_ii", ["dn2", "dn 2", "dreadnought 2", "dread II"]),
        (BASE_BOX.cards, "sarween_tools", ["sarween", "sarwen"]),
        (BASE_BOX.cards, "x_89_bacterial_weapon", ["x89", "X-89"]),
    ],
)
def test_things_answer_to_what_players_call_them(among, thing, forms):
    assert {read_name(vocabulary(BASE_BOX), form, among) for form in forms} == {thing}


def test_an_ambiguous_word_names_the_candidates():
    with pytest.raises(Ambiguous) as refused:
        read_name(vocabulary(BASE_BOX), "archon", BASE_BOX.planets)

    assert reason(refused) == "“archon” fits Archon Ren and Archon Tau. Say which you mean."


def test_the_name_of_something_else_is_not_taken_for_a_typo():
    with pytest.raises(Unreadable):
        read_name(vocabulary(BASE_BOX), "fleet", ["meer", "fria"])


def test_a_half_typed_name_suggests_the_closest_first():
    assert names_like(vocabulary(BASE_BOX), "spy", BASE_BOX.cards) == ["spy", "form_a_spy_network", "spy_net"]
    assert names_like(vocabulary(BASE_BOX), "", BASE_BOX.factions) == list(BASE_BOX.factions)


@given(st.text(max_size=40) | st.text("dnfcv x0123,/()-'<@>*_", max_size=40))
def test_any_text_is_read_or_refused_without_repeating_markup(text):
    for read in (
        lambda text: read_fleet(BASE_BOX, text),
        lambda text: read_name(vocabulary(BASE_BOX), text, BASE_BOX.planets),
    ):
        try:
            assert read(text) is not None
        except (Unreadable, Ambiguous) as refusal:
            said = Wording()(refusal.reason)
            assert not set(said) & set("<@>*`|")


def test_a_translation_brings_its_names_short_forms_and_keywords():
    assert counted("zerstorer und 2 Kriegssonnen, ks, dd") == [
        (1, "destroyer"),
        (2, "war_sun"),
        (1, "war_sun"),
        (1, "destroyer"),
    ]
