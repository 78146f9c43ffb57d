"""Where two cards meet outside a battle."""

import pytest

from data.ti4 import Phase
from engine.ti4.rules.fine_points import AskFinePoints
from engine.ti4.rules.technology import GainTechnology

RIFT, ALPHA, OTHER_ALPHA = 41, 39, 26


def test_a_watcher_cancels_a_sabotage(scene):
    sol = scene.seat("sol", hand=["Mining Initiative"])
    hacan = scene.seat("hacan", hand=["Sabotage"], units={"101": "cruiser"})
    empyrean = scene.seat("empyrean", units={"102": "carrier, mech"})

    sol.play("Mining Initiative")
    hacan.play("Sabotage")
    empyrean.play("Watcher")

    assert sol.sheet.trade_goods == 4


def test_the_argent_vote_first_in_spite_of_hack_election(scene):
    sol = scene.seat("sol", hand=["Hack Election"])
    scene.seat("argent")
    scene.seat("hacan")
    scene.start(Phase.AGENDA, agendas=["Mutiny"])

    sol.play("Hack Election")

    assert scene.awaited == {"argent": "vote"}


def test_public_disgrace_answers_a_card_that_checks_and_balances_gives_away(scene):
    scene.law("Checks and Balances")
    sol, hacan = scene.seat("sol"), scene.seat("hacan", hand=["Public Disgrace"])
    scene.start(Phase.STRATEGY)

    sol.play("Imperial", "hacan")
    hacan.play("Public Disgrace")

    assert (hacan.sheet.strategy_cards, sol.topic) == ([], "strategy_card")
    assert "imperial" not in sol.options


def test_the_stillness_of_stars_captures_after_a_trade_agreement_has_taken_the_commodities(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    hacan = scene.seat("hacan", notes=["trade_agreement/sol"])
    cabal = scene.seat("cabal", leaders=["The Stillness of Stars"])

    sol.play("Trade")
    hacan.play("Trade Agreement")
    cabal.play("The Stillness of Stars", "dreadnought")

    assert [unit.kind for unit in scene.game.kept_units] == ["dreadnought"]


def test_what_the_stillness_of_stars_converts_is_not_pillaged(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"], units={"101": "cruiser"})
    cabal = scene.seat("cabal", leaders=["The Stillness of Stars"])
    mentak = scene.seat("mentak", units={"102": "cruiser"})

    sol.play("Trade")
    mentak.decline("react")
    cabal.play("The Stillness of Stars", "dreadnought")

    assert (sol.sheet.trade_goods, scene.awaited) == (7, {"sol": "invite"})


def test_magmus_pays_nothing_for_a_token_of_the_scepter(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    muaat = scene.seat("muaat", leaders=["Magmus"], relics=["Scepter of Emelpar"])

    sol.play("Trade")
    sol.decline("invite")
    muaat.choose(muaat.options[0], topic="follow")
    scene.play_on()

    assert (muaat.sheet.commodities, muaat.sheet.trade_goods, muaat.tokens) == (4, 0, (3, 3, 2))


@pytest.mark.parametrize(("spent", "is_pillaged"), [(0, True), (1, False)])
def test_pillage_counts_what_is_left_of_the_trade_good_of_tungstantus(scene, spent, is_pillaged):
    titans = scene.seat("titans", units={"Elysium": "space dock"}, leaders=["Tungstantus"], trade_goods=2)
    mentak = scene.seat("mentak", units={"201": "cruiser"})

    titans.activate("301")
    titans.pick_units("destroyer", "produce")
    titans.pay(*([] if spent else ["Elysium"]), trade_goods=spent)

    assert mentak.can_play("Pillage") is is_pillaged


def test_a_flagship_of_navarch_feng_is_scuttled_for_its_cost(scene):
    nomad = scene.seat("nomad", units={"101": "flagship"}, leaders=["Navarch Feng"], hand=["Scuttle"])

    nomad.play("Scuttle")
    scene.play_on()

    assert nomad.sheet.trade_goods == 8


def test_future_sight_pays_nothing_after_a_deadly_plot(scene):
    nomad, sol = scene.seat("nomad"), scene.seat("sol", hand=["Deadly Plot"])
    scene.seat("hacan", exhausted=["Arretze", "Hercant", "Kamdorn"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])

    sol.vote("against")
    nomad.vote("for")
    sol.play("Deadly Plot")

    assert nomad.sheet.trade_goods == 0


def test_elder_qanoj_votes_in_spite_of_a_political_secret(scene):
    sol = scene.seat("sol", notes=["political_secret/xxcha"])
    scene.seat("xxcha", leaders=["Elder Qanoj"], tokens=(3, 3, 0))
    scene.start(Phase.AGENDA, agendas=["Mutiny"])

    sol.play("Political Secret")

    assert scene.awaited == {"xxcha": "vote"}


@pytest.mark.parametrize(("docks", "scores"), [({"Wellon": "space dock"}, True), ({"Wellon": "pds"}, False)])
def test_a_dimensional_tear_makes_history(scene, docks, scores):
    scene.tiles({"101": "Wellon"})
    cabal = scene.seat("cabal", units={"Acheron": "space dock", **docks})

    scene.start(Phase.STATUS, objectives=["Make History"])

    assert cabal.can_play("Make History") is scores


def test_a_ghost_ship_opens_the_nexus(scene):
    sol = scene.seat("sol", hand=["Ghost Ship"])
    scene.tiles({"101": 39, "901": 82})

    sol.play("Ghost Ship", "901")

    assert scene.game.systems["901"].flipped


def test_crucible_adds_its_move_to_a_ship_with_nav_suite(scene):
    scene.tiles({"101": RIFT})
    sol = scene.seat("sol", units={"201": "carrier"}, hand=["Nav Suite"], notes=["crucible/cabal"])
    scene.seat("cabal")

    sol.activate("000")
    sol.play("Nav Suite")
    sol.play("Crucible")
    sol.move("carrier")

    assert sol.units("000") == {"carrier": 1}


def test_transit_diodes_move_a_hel_titan(scene):
    scene.tiles({"101": "Wellon"})
    titans = scene.seat("titans", units={"Elysium": "pds"}, planets=["Wellon"], technologies=["Transit Diodes"])

    titans.play("Transit Diodes")
    scene.play_on()

    assert titans.units("Wellon") == {"pds": 1}


def test_a_floating_factory_explores_no_frontier(scene):
    scene.frontier("102")
    scene.finds("Lost Crew")
    saar = scene.seat("saar", units={"101": "space dock"}, technologies=["Dark Energy Tap"])

    saar.attack("102", with_="space dock")
    saar.decline("produce")

    assert scene.game.systems["102"].frontier


def test_a_starlancer_ends_the_mahacts_own_turn_for_the_token_that_it_cost(scene):
    mahact = scene.seat("mahact", units={"102": "carrier, mech"})
    scene.start(prepare=lambda game: game.orders.update(mahact=[AskFinePoints(player="mahact")]))

    mahact.activate("102")
    mahact.play("Starlancer")
    mahact.choose("strategy")

    assert (mahact.tokens, scene.game.systems["102"].tokens) == ((2, 2, 3), ["mahact"])


def test_the_mahact_choose_which_foreign_token_neuroglaive_takes(scene):
    mahact = scene.seat("mahact", tokens=(3, 0, 2), foreign_tokens=["sol", "naalu"])
    scene.seat("naalu", units={"101": "cruiser"}, technologies=["Neuroglaive"])
    scene.seat("sol")

    mahact.activate("101")
    mahact.choose("sol", topic="give_up_token")

    assert mahact.sheet.foreign_tokens == ["naalu"]


@pytest.mark.parametrize(("tiles", "fighters"), [({"101": ALPHA, "102": OTHER_ALPHA}, {"fighter": 1}), ({}, {})])
def test_sai_seravus_escorts_a_fleet_that_airo_shir_aur_sends_through_a_wormhole(scene, tiles, fighters):
    scene.tiles(tiles)
    mahact = scene.seat("mahact", leaders=["Airo Shir Aur"])
    creuss = scene.seat("creuss", units={"101": "carrier"}, leaders=["Sai Seravus"])
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(*[10] * (1 + len(fighters)), 1)

    mahact.play("Airo Shir Aur", "101")

    assert creuss.units("102") == {"carrier": 1, **fighters}


def test_voidwatch_takes_its_note_from_the_mahact_who_send_the_fleet_of_another(scene):
    mahact = scene.seat("mahact", leaders=["Airo Shir Aur"])
    scene.seat("sol", units={"101": "carrier"})
    empyrean = scene.seat("empyrean", units={"102": "cruiser"}, technologies=["Voidwatch"])
    scene.dice(1, 10)

    mahact.play("Airo Shir Aur", "101")
    mahact.choose("ceasefire/mahact")

    assert "ceasefire/mahact" in empyrean.sheet.notes


def test_the_shot_of_custodia_vigilia_is_told_as_that_of_mecatol_rex(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    keleres = scene.seat("keleres", planets=["Mecatol Rex"])
    scene.interrupt(GainTechnology(player="keleres", technology="iihq_modernization"))
    scene.dice(1)

    sol.attack("000", with_="cruiser")
    assert scene.words(keleres.question.prompt) == "Fire the cannon of Mecatol Rex at 000 Mecatol Rex?"
    keleres.take_suggestion("space_cannon")

    assert "Mecatol Rex (5+) 1" in scene.log()
