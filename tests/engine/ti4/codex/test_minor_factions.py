"""The galactic event Minor Factions, and its neutral infantry."""

from random import Random

import pytest

from bot.games.ti4.odds.words import outlook
from bot.games.ti4.options import Options
from data.ti4 import TILES, Colour, Shape, Trait
from engine.core.command import Command, advance, apply
from engine.ti4.codex.minor_factions import place_of
from engine.ti4.editions import OFFERING, box_of
from engine.ti4.floor_plans import floor_plan
from engine.ti4.galaxy import generated
from engine.ti4.glossary import Names
from engine.ti4.minor_factions import settle_minor_faction
from engine.ti4.rules.agenda_cards import outcomes
from engine.ti4.rules.leaders import commanders_of
from engine.ti4.rules.planets import is_home_planet, value_of
from engine.ti4.setup import Setup, new_game
from engine.ti4.state import NEUTRAL
from render.ti4.reading import Reading
from render.ti4.survey import survey

EVENT = {"minor_factions": True}
WITHOUT, EDITION = (OFFERING.edition(["pok", "codex"], each) for each in ({}, EVENT))
PLAYERS = ["sol", "hacan", "letnev", "saar", "muaat", "yin", "naalu", "winnu"]


def game_of(factions, seed="minor", edition=EDITION, **setup):
    return new_game(Setup(colours=dict(zip(factions, Colour, strict=False)), edition=edition, **setup), seed)


def minor_systems(game):
    return {position: system for position, system in game.systems.items() if system.minor}


@pytest.mark.parametrize("layout", box_of(EDITION).all_layouts, ids=lambda layout: f"{layout.players} {layout.shape}")
def test_every_layout_deals_one_blue_tile_less_and_leaves_room_in_the_second_ring(layout):
    plan = floor_plan(box_of(EDITION), layout.players, layout.shape)
    room = set(layout.tiles) - set(plan.places)

    assert [place[0] for place in room] == ["2"] * layout.players
    assert len(plan.places) == (plan.layout.blue + layout.red) * layout.players + layout.extra_blue + layout.extra_red


def test_six_minor_factions_lie_between_the_homes_with_three_guards_each():
    game = game_of(PLAYERS[:6])
    laid = [position for position, system in game.systems.items() if system.tile.faction not in (None, *PLAYERS[:6])]

    assert sorted(set(laid) - {"900"}) == ["202", "204", "206", "208", "210", "212"]
    assert len(set(game.minor_factions) - set(PLAYERS[:6])) == 6
    for position in minor_systems(game):
        guards = [len(game.units_on(planet, NEUTRAL)) for planet in game.planets_in(position)]
        assert guards in ([3], [2, 1], [1, 2], [1, 1, 1])


def test_without_the_option_there_are_none():
    game = game_of(PLAYERS[:3], edition=WITHOUT)

    assert (game.minor_factions, game.units_of(NEUTRAL)) == ([], [])


def test_on_a_whole_map_they_replace_tiles_and_no_two_share_a_home():
    galaxy, seen = generated(box_of(WITHOUT), 8, Random(1), Shape.USUAL), set()
    for seed in range(12):
        game = game_of(["mentak", "xxcha", *PLAYERS[:6]], str(seed), galaxy=galaxy)
        homes = [system.number for system in game.systems.values() if TILES[system.number].is_home]
        seen.update(game.minor_factions)

        assert len(homes) == len(set(homes)) == 16
        assert ("900" in minor_systems(game)) is ("creuss" in game.minor_factions)

    assert {"keleres", "argent", "creuss"} <= seen


def answer(game, chosen):
    question = game.questions[0]
    apply(game, Command(seat=question.seat, question=question.id, answer=chosen))


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_from_the_speaker_on_each_player_places_a_home_and_its_odd_guard(seed):
    game = game_of(PLAYERS[:6], seed, speaker="letnev", galaxy=generated(box_of(WITHOUT), 6, Random(1)))
    advance(game)
    placed, placers, strongholds = {}, [], []

    while (question := game.questions[0]).topic == "deploy":
        last = question.options[-1].id
        if NEUTRAL in question.about:
            strongholds.append(last)
        else:
            assert len(question.options) == 6 - len(placed)
            placed[question.about[0]] = last
            placers.append(question.seat)
        answer(game, {last: 1})

    assert placers == ["letnev", "saar", "muaat", "yin", "sol"]
    assert {faction: place_of(game, faction) for faction in placed} == placed
    assert strongholds
    assert {len(game.units_on(planet, NEUTRAL)) for planet in strongholds} == {2}
    assert [len(game.units_in(position, NEUTRAL)) for position in minor_systems(game)] == [3] * 6


def test_the_keleres_cannot_settle_in_the_home_of_a_minor_faction():
    galaxy = generated(box_of(WITHOUT), 6, Random(1))
    games = (game_of(["keleres", *PLAYERS[:5]], str(seed), galaxy=galaxy) for seed in range(50))
    game = next(game for game in games if {"mentak", "xxcha", "argent"} & set(game.minor_factions) == {"mentak"})
    advance(game)
    while game.questions[0].about:
        answer(game, game.questions[0].suggest())

    assert [option.value for option in game.question_for("keleres").options] == [14, 58]


def test_a_lobby_generates_its_galaxy_anew_when_the_option_changes():
    whole = Options(edition=WITHOUT).rolled(3)
    with_room = whole.of(EDITION, 3)

    assert len(whole.galaxy.tiles) == len(with_room.galaxy.tiles) + 3 == len(with_room.of(WITHOUT, 3).galaxy.tiles)


def start(scene):
    """The Letnev, with Arc Prime and Wren Terra, are a minor faction at 101."""

    def settle(game):
        settle_minor_faction(game, "letnev", "101")
        for unit in game.units_of(NEUTRAL):
            if game.planets[unit.planet].owner:
                del game.units[unit.id]

    scene.tiles({"101": "Arc Prime"})
    scene.start(options=EVENT, prepare=settle)


def test_its_planets_have_every_trait_and_are_no_home_planets(scene):
    scene.seat("sol")
    start(scene)

    assert (value_of(scene.game, "arc_prime").traits, is_home_planet(scene.game, "arc_prime")) == (list(Trait), False)
    assert (value_of(scene.game, "jord").traits, is_home_planet(scene.game, "jord")) == ([], True)


@pytest.mark.parametrize(("dice", "owner", "guards"), [((8, 7), "sol", 0), ((1, 8), None, 1), ((8, 8), None, 0)])
def test_neutral_infantry_fight_unasked_and_hit_on_eight(scene, dice, owner, guards):
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    start(scene)
    scene.dice(*dice)

    sol.activate("101")
    sol.answer({"infantry/wren_terra": 1})

    assert scene.dice_left == []
    assert (scene.game.planets["wren_terra"].owner, len(scene.game.units_on("wren_terra", NEUTRAL))) == (owner, guards)
    assert "against Neutral with 1 infantry" in scene.log()


def test_they_are_bombarded_and_their_planet_is_explored_from_the_deck_of_ones_choice(scene):
    sol = scene.seat("sol", units={"101": "dreadnought, infantry"})
    scene.finds("Rich World", "Dyson Sphere")
    start(scene)
    scene.dice(5)

    sol.activate("101")
    sol.answer({"dreadnought/wren_terra": 1})
    sol.answer({"infantry/wren_terra": 1})
    sol.choose("cultural")

    assert scene.game.attachments == {"dyson_sphere": "wren_terra"}
    assert commanders_of(scene.game, "sol") == []


def test_pictures_and_words_say_whose_system_it_is_and_who_guards_it(scene):
    scene.seat("sol")
    start(scene)
    view = scene.game.view(None)
    drawn = survey(Reading(view, {}, "en"))["101"]

    assert (drawn.caption, {force.owner.letters for world in drawn.worlds for force in world.forces}) == (
        "Letnev",
        {"N"},
    )
    assert "minor faction Letnev · Neutral: 3 infantry" in scene.words(Names(view).effect("101"))


def test_the_odds_count_them(scene):
    sol = scene.seat("sol", units={"101": "dreadnought, infantry"})
    start(scene)
    sol.activate("101")

    assert "Sol takes Wren Terra: **79%**" in " ".join(map(scene.words, outlook(scene.game.view("sol")).lines))


def take(scene, player, *planets):
    player.activate("101")
    player.answer({f"infantry/{planet}": 1 for planet in planets})
    scene.play_on()


@pytest.mark.parametrize(("planets", "holder"), [(["arc_prime"], "sol"), (["arc_prime", "wren_terra"], "hacan")])
def test_the_alliance_changes_hands_only_with_the_whole_system(scene, planets, holder):
    hacan = scene.seat("hacan", units={"101": "carrier, 2 infantry"})
    scene.seat("sol", planets=["Arc Prime", "Wren Terra"], leaders=["Rear Admiral Farran"])
    start(scene)

    take(scene, hacan, *planets)

    assert [seat for seat in scene.game.seats if commanders_of(scene.game, seat) == ["rear_admiral_farran"]] == [holder]


def test_an_alliance_note_does_not_pass_a_minor_factions_commander_on(scene):
    scene.seat("sol", planets=["Arc Prime", "Wren Terra"], leaders=["Rear Admiral Farran", "Claire Gibson"])
    scene.seat("hacan", notes_in_play=["alliance/sol"])
    start(scene)

    assert commanders_of(scene.game, "hacan") == ["claire_gibson"]


@pytest.mark.parametrize(("faction", "captives"), [("nekro", 0), ("mahact", 0), ("cabal", 1)])
def test_neutral_infantry_can_be_captured_but_yield_no_technology_or_token(scene, faction, captives):
    victor = scene.seat(faction, units={"101": "carrier, infantry"})
    start(scene)
    scene.dice(8, 1)

    take(scene, victor, "wren_terra")

    assert "wren_terra" in victor.planets
    assert (victor.sheet.technologies, victor.sheet.foreign_tokens, len(scene.game.kept_units)) == ([], [], captives)


def test_plague_does_not_reach_neutral_infantry(scene):
    sol = scene.seat("sol", hand=["Plague"])
    scene.seat("hacan", units={"Arretze": "infantry", "Hercant": "infantry"})
    start(scene)

    sol.play("Plague")

    assert "arretze" in sol.options
    assert {"arc_prime", "wren_terra"}.isdisjoint(sol.options)


@pytest.mark.parametrize(("planets", "playable"), [([], False), (["Arc Prime"], True)])
def test_uprising_strikes_a_minor_factions_planet_only_once_a_player_has_it(scene, planets, playable):
    sol = scene.seat("sol", hand=["Uprising"])
    scene.seat("hacan", planets=planets)
    start(scene)

    assert sol.can_play("Uprising") is playable


def test_a_planet_under_neutral_guard_cannot_be_elected(scene):
    scene.seat("sol", planets=["Arc Prime"])
    start(scene)

    assert {"arc_prime", "wren_terra"} & set(outcomes(scene.game, "compensated_disarmament")) == {"arc_prime"}
