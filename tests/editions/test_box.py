import json

import pytest

from bot.games.ti4.options import Options
from data.ti4 import BASE_BOX
from data.ti4.catalogue import Catalogue
from engine.core.question import Refusal
from engine.ti4.editions import OFFERING, box_of
from engine.ti4.preparation.saves import load_table
from tests.saves.ti4 import TI4

LONG_AND_REVISED = OFFERING.read(options=["points=14", "revised diplomacy"])
AGENDA = {"id": "crown", "name": "Crown", "elect": "player"}
ACTION_CARD = {"id": "crown", "name": "Crown"}


def catalogue_of(folder, **sets):
    catalogue = Catalogue()
    for name, files in sets.items():
        (folder / name).mkdir()
        for kind, records in files.items():
            (folder / name / f"{kind}.json").write_text(json.dumps(records))
        catalogue.add(folder / name)

    return catalogue


def test_editions_with_the_same_components_share_a_box_that_nobody_can_change():
    assert box_of(OFFERING.read(options=["points=14"])) is BASE_BOX
    with pytest.raises(TypeError):
        BASE_BOX.agendas["crown"] = None


def test_an_option_brings_its_printing():
    assert box_of(LONG_AND_REVISED).cards["diplomacy"].primary.endswith("ready up to 2 of your planets.")
    assert BASE_BOX.cards["diplomacy"].primary.endswith("ready your planets in it.")


def test_two_kinds_of_card_may_have_one_id_but_not_in_one_box(tmp_path):
    catalogue = catalogue_of(
        tmp_path,
        base={"agendas": [AGENDA]},
        tidy={"action_cards": [ACTION_CARD], "retired": [{"kind": "agendas", "id": "crown"}]},
        careless={"action_cards": [ACTION_CARD]},
    )
    box = catalogue.box(["base", "tidy"])

    assert (list(box.agendas), list(box.action_cards), box.printing("crown")) == ([], ["crown"], ("crown", "tidy"))
    with pytest.raises(ValueError, match="two kinds of card"):
        catalogue.box(["base", "careless"])


def test_a_misnamed_file_is_not_passed_over(tmp_path):
    with pytest.raises(ValueError, match="no known kind: agenda"):
        catalogue_of(tmp_path, base={"agenda": [AGENDA]})


def test_the_codices_need_prophecy_of_kings_and_its_rules():
    offering = OFFERING.including_unfinished()

    assert (offering.read().rules, offering.read("Prophecy of Kings + codex").rules) == ("1.2", "2.0")
    with pytest.raises(Refusal):
        offering.read("codex")


def stored_game():
    return json.loads(next(save.snapshot for save in TI4.read(1) if save.shows == "action"))


def test_a_game_and_a_lobby_of_the_first_release_keep_their_options():
    chosen = {"goal": 14, "revised_diplomacy": True}
    as_before = OFFERING.changed(LONG_AND_REVISED, {"secrecy": "strict"})
    game = load_table(json.dumps(stored_game() | chosen))
    lobby = Options.model_validate_json(json.dumps(chosen | {"method": "built"}))

    for edition in (game.edition, lobby.edition):
        assert (edition.sets, edition.rules) == (as_before.sets, as_before.rules)
        assert [each.of(edition) for each in OFFERING.options] == [each.of(as_before) for each in OFFERING.options]


@pytest.mark.parametrize("later", [{"sets": ["base", "sequel"]}, {"options": {"fog_of_war": True}}])
def test_a_game_with_a_set_or_option_of_a_later_release_is_not_played_without_it(later):
    game = json.loads(load_table(json.dumps(stored_game())).save())
    game["edition"] |= later

    with pytest.raises(ValueError, match="this release has no"):
        load_table(json.dumps(game))
