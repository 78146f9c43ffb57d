from collections import Counter
from io import BytesIO

import pytest
from PIL import Image

from data.ti4 import BASE_BOX, PLANETS, Phase, Role, UnitKind, Wormhole
from engine.core.abilities.table import Effect
from engine.core.result import Result
from engine.core.table import Awaited
from engine.core.text import Text
from engine.ti4.base.cards.technologies.upgrades import InfantryII
from engine.ti4.hyperlanes import Hyperlane
from engine.ti4.state import LastMove, Law
from render.arrows import Arrow
from render.galactic.colours import LIVERY
from render.layout import layers
from render.text import Style, text
from render.ti4 import draw_galaxy, draw_sheets
from render.ti4.arrangement import arrange
from render.ti4.battle import lay_out_battle
from render.ti4.close_up import lay_out_system
from render.ti4.galaxy import lay_out_galaxy
from render.ti4.hyperlanes import Lanes
from render.ti4.legend import legend
from render.ti4.player_sheet import lay_out_sheet
from render.ti4.reach import lay_out_reach
from render.ti4.reading import Reading
from render.ti4.score_chart import lay_out_score_chart
from render.ti4.sheets import lay_out_sheets
from render.ti4.survey import survey
from tests.render.boxes import faults, words
from tests.render.languages import Stretched
from tests.render.positions import AWKWARD_NAMES, NAMES, SEATS, battle_in, late_game, opening, place

TABLES = [SEATS[:3], ("creuss", "hacan", "jolnar", "l1z1x"), SEATS[:5], SEATS, (*SEATS[1:], "creuss")]


def read(game, names=NAMES):
    return Reading(game.view(None), names, "en")


def shown_in(game, position):
    return words(arrange(survey(read(game))[position]).block)


def test_the_check_on_boxes_notices_an_overlap_and_an_overhang():
    word = text("word", Style(30))

    assert len(faults(layers(200, 40, [word, word.moved(10, 0), word.moved(190, 0)]))) == 2


@pytest.mark.parametrize("lay_out", [lay_out_galaxy, lay_out_sheets])
@pytest.mark.parametrize(("seats", "fullness"), list(zip(TABLES, (0.5, 0.9, 0.3, 1, 0.7), strict=True)))
def test_nothing_overlaps_or_is_cut_off_in_a_late_game(lay_out, seats, fullness):
    game = late_game(seats, fullness=fullness)

    picture = lay_out(read(game, dict(zip(seats, AWKWARD_NAMES, strict=False))))

    assert faults(picture) == []
    assert all(word.startswith(("WWW", "Алекс", "Ẫ")) for word in words(picture) if word.endswith("…"))


@pytest.mark.parametrize("seats", [[*BASE_BOX.factions][:6], [*BASE_BOX.factions][6:12], [*BASE_BOX.factions][12:]])
def test_every_home_system_fits_while_everyone_is_awaited(seats):
    game = opening(seats)
    game.now.awaited = [Awaited(seat, Text("A very long question " * 9)) for seat in seats]

    assert faults(lay_out_galaxy(read(game))) == []
    assert faults(lay_out_sheets(read(game))) == []
    assert not any(arrange(system).abridged for system in survey(read(game)).values())


def test_a_system_too_crowded_for_its_hex_is_listed_in_full_beneath():
    game = opening()
    home = game.players["hacan"].home
    before = Counter(words(lay_out_galaxy(read(game))))
    for kind in UnitKind:
        if Role.SHIP in kind.usual_roles:
            place(game, "sol", home, kind, 23, damaged=1)
            place(game, "hacan", home, kind, 2)

    after = Counter(words(lay_out_galaxy(read(game))))

    assert "23" not in shown_in(game, home)
    assert {"Arretze", "Hercant", "Kamdorn"} <= set(shown_in(game, home))
    assert (after - before)["23"] == 7


def test_a_stack_shows_its_count_and_its_damage():
    game = opening()
    place(game, "sol", "000", UnitKind.DREADNOUGHT, 4, damaged=3)

    shown = shown_in(game, "000")

    assert shown[shown.index("dreadnought") :][:4] == ["dreadnought", "4", "damage", "3"]


def test_a_contested_system_is_nobodys_territory():
    game = opening()
    home = game.players["sol"].home
    assert survey(read(game))[home].holder.letters == "S"

    place(game, "hacan", home, UnitKind.CRUISER)

    assert survey(read(game))[home].holder is None


def test_the_custodians_show_who_took_them():
    game = opening()
    assert "custodians" in shown_in(game, "000")
    assert "emblem" not in shown_in(game, "000")

    game.custodians_taken_by = "sol"

    assert {"custodians", "emblem"} <= set(shown_in(game, "000"))


def test_wormhole_tokens_and_attachments_are_shown():
    game = opening()
    assert not {"beta", "attachment"} & set(shown_in(game, "000"))

    game.systems["000"].wormhole_tokens.append(Wormhole.BETA)
    game.laws.append(Law(card="demilitarized_zone", planet="mecatol_rex"))

    assert {"beta", "attachment"} <= set(shown_in(game, "000"))


def test_the_home_of_creuss_is_drawn_and_left_by_a_dotted_arrow():
    game = opening(("creuss", "sol", "hacan"))
    gate = next(at for at, system in game.systems.items() if system.number == BASE_BOX.factions["creuss"].gate_tile)
    game.last_move = LastMove(player="creuss", system=gate, origins=["900", "000"], units={UnitKind.CARRIER: 2})

    picture = lay_out_galaxy(read(game))

    assert {"900", PLANETS["creuss_home"].name, f"900, 000 → {gate}"} <= set(words(picture))
    assert [piece.art.dotted for piece in picture.pieces if isinstance(piece.art, Arrow)] == [True, False]
    assert faults(picture) == []


def test_a_name_that_the_font_cannot_show_gives_way_to_the_faction():
    assert "Mara to act" in words(lay_out_galaxy(read(opening())))
    assert "李明 to act" in words(lay_out_galaxy(read(opening(), {"sol": "李明"})))
    assert "محمد to act" in words(lay_out_galaxy(read(opening(), {"sol": "محمد"})))
    assert "Sol to act" in words(lay_out_galaxy(read(opening(), {"sol": "ሰላም"})))


def test_an_objective_shows_who_scored_it_and_how_far_the_others_are():
    game = opening(SEATS[:3])
    game.objectives = ["negotiate_trade_routes"]
    game.players["sol"].scored = ["negotiate_trade_routes"]
    game.players["hacan"].trade_goods = 2
    game.players["sardakk"].trade_goods = 9

    shown = words(lay_out_sheets(read(game)))

    assert shown[shown.index("Pay 5 trade goods.") + 1 :][:3] == ["tick", "2/5", "5/5"]


def test_the_sheets_follow_initiative_once_the_strategy_cards_are_dealt():
    game = opening(SEATS[:3])
    for seat, card in zip(game.players, ("imperial", "leadership", "trade"), strict=True):
        game.players[seat].strategy_cards = [card]

    def order():
        return [word for word in words(lay_out_sheets(read(game))) if word in NAMES.values()]

    assert order() == ["Mara", "Jürgen", "Björn"]

    game.phase = Phase.ACTION

    assert order() == ["Jürgen", "Björn", "Mara"]


def test_the_winner_is_announced():
    game = opening()
    game.result = Result(("hacan",))

    assert {"Game over", "Jürgen wins"} <= set(words(lay_out_galaxy(read(game))))
    assert "Hacan has won." in draw_galaxy(game.view(None), NAMES).alt


def test_a_law_is_shown_with_the_outcome_that_is_in_force():
    game = opening()
    game.laws.append(Law(card="fleet_regulations"))

    shown = words(lay_out_sheets(read(game)))

    assert shown[shown.index("Fleet Regulations") + 1] == "Fleet pools hold at most 4 tokens."


@pytest.mark.parametrize("draw", [draw_galaxy, draw_sheets])
def test_the_fullest_picture_is_a_small_palette_png_with_alt_text(draw):
    game = late_game(fullness=1)
    liveries = [LIVERY[player.colour] for player in game.players.values()]
    picture = draw(game.view(None), NAMES)
    image = Image.open(BytesIO(picture.png))

    assert (image.format, image.mode, image.width) == ("PNG", "P", 2160)
    assert len(picture.png) < 1_000_000
    assert {livery.main for livery in liveries} <= {colour for _, colour in image.convert("RGB").getcolors()}
    assert len(picture.alt) <= 1024
    assert all(name in picture.alt for name in NAMES.values())


@pytest.mark.parametrize("draw", [draw_galaxy, draw_sheets])
def test_a_picture_follows_the_game_and_not_the_cards_in_hand(draw):
    game = opening()
    first = draw(game.view(None), NAMES)

    game.players["sol"].secrets = ["spark_a_rebellion"]
    assert draw(game.view("sol"), NAMES) == first

    game.planets["jord"].exhausted = True
    assert draw(game.view(None), NAMES).png != first.png


@pytest.fixture
def long_words(monkeypatch):
    monkeypatch.setattr("engine.core.text.catalogue", lambda _language, _domain: Stretched())
    yield
    legend.cache_clear()


@pytest.mark.parametrize(("seats", "fullness"), [(TABLES[1], 0.6), (SEATS, 1)])
def test_words_a_third_longer_still_fit(long_words, seats, fullness):
    legend.cache_clear()
    game = late_game(seats, fullness=fullness)
    reading = read(game)
    pictures = [
        lay_out_galaxy(reading),
        lay_out_sheets(reading),
        lay_out_sheet(reading, seats[0]),
        lay_out_system(reading, game.active_system),
        lay_out_score_chart(reading),
        lay_out_reach(reading, game.active_player),
        lay_out_battle(reading, battle_in(game)),
    ]

    assert "Commandnd sheetsts" in words(pictures[1])
    assert [fault for picture in pictures for fault in faults(picture)] == []
    assert [word for picture in pictures for word in words(picture) if word.endswith("…")] == []


def test_the_flagship_of_creuss_brings_its_wormhole():
    game = opening(("creuss", "sol", "hacan"))
    place(game, "sol", "000", UnitKind.FLAGSHIP)
    assert "delta" not in shown_in(game, "000")

    place(game, "creuss", "000", UnitKind.FLAGSHIP)

    assert "delta" in shown_in(game, "000")


def test_hyperlanes_are_drawn():
    game = opening(SEATS[:3])
    game.hyperlanes["301"] = Hyperlane(side="87A", turns=1)

    drawn = [piece.art.lanes for piece in lay_out_galaxy(read(game)).pieces if isinstance(piece.art, Lanes)]

    assert drawn == [game.hyperlanes["301"].lanes]


def test_a_sheet_shows_copied_technologies_notes_in_play_and_infantry_that_will_return():
    game = opening(("nekro", "sol", "hacan"))
    game.players["nekro"].technologies = ["spec_ops_ii"]
    game.players["nekro"].notes_in_play = ["trade_convoys/hacan"]
    game.effects.append(Effect(ability=InfantryII(player="nekro", survivors=2), until=None))

    shown = words(lay_out_sheet(read(game), "nekro"))

    assert shown[shown.index("Spec Ops II") + 1] == "X"
    assert {"Trade Convoys", "2 return next turn"} <= set(shown)
    assert "2 return next turn" not in words(lay_out_sheet(read(game), "sol"))


def test_players_with_the_same_initial_get_a_second_letter():
    reading = read(opening(("sol", "saar", "hacan")))

    assert [reading.emblem(seat).letters for seat in reading.view.players] == ["So", "Sa", "H"]


def test_players_of_one_name_are_called_by_their_factions():
    assert "Sol to act" in words(lay_out_galaxy(read(opening(), dict.fromkeys(SEATS, "Computer"))))


def test_the_naalu_go_first_with_a_zero(scene):
    scene.seat("naalu", strategy_cards=["Imperial"])
    scene.seat("sol", strategy_cards=["Trade"])

    shown = words(lay_out_galaxy(read(scene.game)))

    assert [shown[shown.index(card) - 1] for card in ("Imperial", "Trade")] == ["0", "5"]
