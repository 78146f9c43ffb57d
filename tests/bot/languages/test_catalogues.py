"""Every translation is whole and up to date, and a new language needs no code."""

import ast
import shutil
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from typer.testing import CliRunner

from bot.cli import app
from bot.discord.translator import CommandTranslator
from bot.language.readers import private_language
from bot.operator import translating
from bot.operator.translating import MARKERS, PACKAGES, faults, forms_of, stored
from bot.store.preferences import Preferences
from data import catalogues
from data.catalogues import CORE, SOURCE_LANGUAGE, Domain, languages, translations
from data.ti4 import BASE_BOX, Rule
from engine.core.text import Text, Wording, _, _n
from engine.games import game_ids
from engine.ti4.glossary import DOMAIN, Names
from tests.bot.limits import breaches

TRANSLATED = [language for language in languages() if language != SOURCE_LANGUAGE]
LONGEST_LABEL = 80
ROOT = Path(__file__).parents[3]

english = cache(translating.english)


def messages(catalogue):
    return {message.id for message in catalogue if message.id}


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_missing_fuzzy_outdated_or_has_other_gaps(language):
    for domain, template in english().items():
        catalogue = stored(domain, language)

        assert messages(catalogue) == messages(template), f"run `mecatol translate {language}`"
        assert list(faults(catalogue)) == []


def test_every_game_has_a_domain_of_its_own():
    assert {CORE, *map(Domain, game_ids()), DOMAIN.rules} <= english().keys()
    assert "Direct Hit" not in english()[CORE]
    assert "Read the rule" not in english()[DOMAIN]


def german(*pairs):
    catalogue = Catalog(locale="de")
    for message, translation in pairs:
        catalogue.add(message, translation)
    return catalogue


def test_a_sentence_is_looked_up_in_its_games_domain_and_then_in_the_cores(tmp_path):
    own = Domain("snap", tmp_path)
    translating.update({own: german(("Trade goods", "Spielgeld"), ("Back", "Kartenrücken"))}, "de")
    snap, ti4 = Wording(SimpleNamespace(domain=own), "de"), Wording(Names(), "de")

    assert (snap(Text("Trade goods")), ti4(Text("Trade goods"))) == ("Spielgeld", "Handelswaren")
    assert (snap(Text("Back")), ti4(Text("Back"))) == ("Kartenrücken", "Zurück")
    assert snap(Text("Read the rule")) == ti4(Text("Read the rule")) != "Read the rule"
    assert (snap(Text("Direct Hit")), Wording(language="de")(Text("Direct Hit"))) == ("Direct Hit", "Direkter Treffer")


def test_each_kind_of_fault_is_noticed():
    catalogue = Catalog(locale="de")
    catalogue.add("{player} passes.", "{player} passt.")
    catalogue.add(("Every hour", "Every {count} hours"), ("Jede Stunde", "Alle {count} Stunden"))
    catalogue.add("Pass", "")
    catalogue.add(("{count} hit", "{count} hits"), ("{count} Treffer", ""))
    catalogue.add("Back", "Zurück", flags=["fuzzy"])
    catalogue.add("{player} wins", "{spieler} siegt")
    catalogue.add("{player} loses", "Niederlage")
    catalogue.add("Round {round}", "Runde {round")

    kinds = [fault.partition(":")[0] for fault in faults(catalogue)]

    assert kinds == ["missing", "missing", "fuzzy", "other gaps", "other gaps", "other gaps"]


def test_code_data_and_slash_commands_are_all_searched():
    found = messages(english()[CORE]) | messages(english()[DOMAIN])

    assert {"{player} passes.", ("{count} hit", "{count} hits"), "Turn order", "Read the rule", "Direct Hit"} <= found
    assert {"Begin a tactical action", "What you play", "As in Discord"} <= found


def marked_in(source):
    """The first argument of each call that makes a text. `Text` may also be given words from the data."""
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args:
            is_literal = isinstance(node.args[0], ast.Constant | ast.JoinedStr)
            if node.func.id in MARKERS or (node.func.id == "Text" and is_literal):
                yield node.args[0]


def test_no_message_is_written_where_babel_overlooks_it():
    """As it does in an f-string, in a variable, and in `Text("…")`."""
    found = {"", *(forms_of(message)[0] for template in english().values() for message in messages(template))}
    sources = (source for package in PACKAGES for source in (ROOT / package).rglob("*.py"))

    overlooked = [
        f"{source.relative_to(ROOT)}:{message.lineno}"
        for source in sources
        for message in marked_in(source)
        if getattr(message, "value", None) not in found
    ]

    assert overlooked == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_names_fit_a_button_and_agree_with_the_rules(language):
    say, rules = Wording(Names(), language), translations(DOMAIN.rules, language)

    assert max(len(say(card)) for card in BASE_BOX.cards) <= LONGEST_LABEL
    assert [say(Text(rule.heading)) for rule in Rule] == [rules.gettext(rule.heading) for rule in Rule]


def test_german_keeps_the_names_of_planets_and_has_its_own_numbers_and_lists():
    say = Wording(Names(), "de")

    assert [say(planet) for planet in BASE_BOX.planets] == [planet.name for planet in BASE_BOX.planets.values()]
    assert say({"dreadnought": 2, "war_sun": 1}) == "2 Schlachtschiffe und 1 Kriegssonne"
    assert (say(2.5), Wording()(2.5)) == ("2,5", "2.5")


async def test_discord_gets_german_descriptions_that_fit_and_english_names(server):
    tree = server.env.bot.tree
    sent = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    commands = {command["name"]: command for command in sent}
    (where,) = commands["activate"]["options"]
    language = next(option for option in commands["settings"]["options"] if option["name"] == "language")

    assert breaches("PUT", "/commands", sent) == []
    assert commands["activate"]["description_localizations"] == {"de": "Beginne eine Taktikaktion"}
    assert where["description_localizations"]["de"].startswith("Eine Position")
    assert language["choices"][0]["name_localizations"] == {"de": "Wie in Discord"}
    assert all("de" in command["description_localizations"] for command in sent)
    assert not any(part.get("name_localizations") for part in (*sent, where))


@pytest.fixture
def locale(tmp_path, monkeypatch):
    """A copy of the catalogues, to add to."""
    shutil.copytree(str(catalogues.LOCALE), tmp_path / "locale")
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path / "locale")
    monkeypatch.setattr(translating, "english", english)
    yield tmp_path / "locale"
    languages.cache_clear()
    forget_translations()


def forget_translations():
    translations.cache_clear()
    catalogues.catalogue.cache_clear()


async def test_a_third_language_needs_no_code(locale):
    started = CliRunner().invoke(app, ["translate", "pt-BR"])
    catalogue = stored(CORE, "pt_BR")
    catalogue["Back"].string = "Voltar"
    of_the_game = stored(DOMAIN, "pt_BR")
    of_the_game["Begin a tactical action"].string = "Inicia uma ação tática"
    of_the_game["{count} hit"].string = "{count} acerto", "{count} de acertos", "{count} acertos"
    for domain, translated in ((CORE, catalogue), (DOMAIN, of_the_game)):
        with domain.file("pt_BR").open("wb") as file:
            write_po(file, translated)

    languages.cache_clear()
    updated = CliRunner().invoke(app, ["translate", "pt_BR"])
    say = Wording(language=private_language(Preferences(1, locale="pt-BR")))
    place = discord.app_commands.TranslationContext(
        discord.app_commands.TranslationContextLocation.command_description, None
    )
    described = await CommandTranslator().translate(
        discord.app_commands.locale_str("Begin a tactical action"), discord.Locale.brazil_portuguese, place
    )

    assert (started.exit_code, updated.exit_code) == (1, 1)
    missing = [run.output.count("missing: 'Begin a tactical action'") for run in (started, updated)]
    assert missing[0] - missing[1] == 1, "another game has the same sentence in a catalogue of its own"
    assert (say(_n("{count} hit", "{count} hits", 2)), say(_("Pass"))) == ("2 acertos", "Pass")
    assert say(_("Back")) == "Voltar"
    assert described == "Inicia uma ação tática"


@pytest.mark.parametrize("line", [_("{player} passes.", player="sol"), _n("{count} hit", "{count} hits", 2)])
def test_a_stored_line_stays_translated_after_its_sentence_is_reworded(locale, line):
    say = Wording(Names(), "de")
    before = say(line)
    reworded = Catalog()
    reworded.add("{player} has passed.")

    for _release in range(2):
        translating.update({CORE: Catalog(), DOMAIN: reworded}, "de")
    forget_translations()

    assert line.message not in stored(DOMAIN, "de")
    assert say(line) == before != Wording(Names())(line)


def test_a_sentence_that_moves_into_the_core_takes_its_translation_along(locale):
    updated = translating.update({CORE: german(("Direct Hit", "")), DOMAIN: Catalog()}, "de")

    assert updated[CORE]["Direct Hit"].string == "Direkter Treffer"
    assert "Direct Hit" not in updated[DOMAIN].obsolete


@pytest.mark.parametrize("code", ["en", "xx", "../de", ""])
def test_what_is_no_other_language_is_refused(locale, code):
    before = sorted(locale.parent.rglob("*"))

    assert CliRunner().invoke(app, ["translate", code]).exit_code == 2
    assert sorted(locale.parent.rglob("*")) == before
