import pytest

from bot.games.ti4.typing.choices import pass_, play, research, strategy, vote
from bot.games.ti4.typing.deals import trade
from bot.games.ti4.typing.scoring import score
from bot.games.ti4.typing.tactical import activate, produce
from bot.typing.errors import Ambiguous, Illegal
from bot.typing.typist import Typist
from data.ti4 import Phase
from engine.ti4.state import Claim
from tests.bot.typing.keyboard import Keyboard


@pytest.mark.parametrize("words", ["7", "tech", "Technology", "tecnology"])
def test_strategy_chooses_a_card(scene, words):
    sol = Keyboard(scene.seat("sol"))
    scene.start(Phase.STRATEGY)

    assert sol.type(strategy, words).answers == [{"technology": 1}]


def test_strategy_plays_the_only_card_and_follows(scene):
    sol = Keyboard(scene.seat("sol", strategy_cards=["Trade"]))
    hacan = Keyboard(scene.seat("hacan"))
    assert "You do not hold a readied Warfare" in sol.refused(Illegal, strategy, "warfare")

    sol.type(strategy).type(Typist.answer, "nobody").confirm()

    for words in ("", "follow", "yes", "trade", "5"):
        assert hacan.type(strategy, words).answers == [{"follow": 1}]
    assert hacan.type(strategy, "no").answers == [{}]
    assert "Warfare is not a legal choice" in hacan.refused(Illegal, strategy, "warfare")


def test_strategy_asks_which_of_two_cards(scene):
    sol = Keyboard(scene.seat("sol", strategy_cards=["Trade", "Politics"]))
    scene.seat("hacan")

    assert "Trade and Politics" in sol.refused(Ambiguous, strategy)
    colour = scene.game.players["hacan"].colour
    assert sol.type(strategy, "pol").type(Typist.answer, colour).last == {"hacan": 1}


@pytest.mark.parametrize("words", ["2/1/0", "5/4/2", "5 4 2", "2 tactic, fleet", "2t 1f", "2 tactic cc + 1 fleet cc"])
def test_tokens_are_typed_as_what_is_gained_or_as_the_sheet(scene, words):
    sol = Keyboard(scene.seat("sol", strategy_cards=["Leadership"]))

    assert sol.type(strategy).type(Typist.answer, words).last == {"tactic": 2, "fleet": 1}


@pytest.mark.parametrize("words", ["1", "1 cc"])
def test_tokens_are_bought_by_number_and_paid_in_full(scene, words):
    sol = (
        Keyboard(scene.seat("sol", strategy_cards=["Leadership"], trade_goods=3))
        .type(strategy)
        .type(Typist.answer, words)
    )

    assert "That pays 2, and 3 is due." in sol.refused(Illegal, Typist.answer, "jord")
    assert sol.type(Typist.answer, "Jord (2) tg").last == {"jord": 1, "trade_good": 1}


def test_research_plays_technology_and_follows_it(scene):
    sol = Keyboard(scene.seat("sol", strategy_cards=["Technology"], trade_goods=2))
    hacan = Keyboard(scene.seat("hacan", trade_goods=4))
    assert "For Gravity Drive you still lack" in sol.refused(Illegal, research, "gd")
    assert "as well" in sol.refused(Illegal, research, "amd, gd, sarween")

    together = sol.type(research, "amd, gd").answers
    sol.typist = None
    assert sol.type(research, "antimass").type(research, "grav drive").answers == together
    sol.type(Typist.answer, "auto").confirm()

    assert scene.game.players["sol"].technologies == ["antimass_deflectors", "gravity_drive"]
    assert hacan.type(research, "sarwen").answers == [{"follow": 1}, {"sarween_tools": 1}]


@pytest.mark.parametrize("words", ["cv2", "cv", "carrier 2", "advanced carrier"])
def test_the_common_name_of_an_upgrade_stands_for_the_factions_own(scene, words):
    sol = scene.seat("sol", strategy_cards=["Technology"], technologies=["Antimass Deflectors", "Gravity Drive"])

    assert Keyboard(sol).type(research, words).last == {"advanced_carrier_ii": 1}


def test_produce_follows_warfare(scene):
    sol = Keyboard(scene.seat("sol", strategy_cards=["Warfare"]))
    hacan = Keyboard(scene.seat("hacan", units={"Arretze": "space dock"}))
    sol.type(strategy).type(Typist.answer, "3/3/2").confirm()

    assert hacan.type(produce, "2 gf").answers == [{"follow": 1}, {"infantry/arretze": 2}]


def test_pass_obeys_the_rules_and_drops_a_begun_action(scene):
    sol = Keyboard(scene.seat("sol", strategy_cards=["Trade"]))
    scene.seat("hacan")
    assert "You have to play Trade before you pass." in sol.refused(Illegal, pass_)

    scene.game.players["sol"].exhausted.append("trade")
    assert sol.type(Typist.answer, "tactical").type(pass_).answers == [{"pass": 1}]


def test_hits_are_assigned_in_words(scene):
    sol = scene.seat("sol", units={"101": "3 cruisers"})
    hacan = Keyboard(scene.seat("hacan", units={"102": "2 dreadnoughts, 2 fighters"}))
    scene.dice(10, 10, 10, 1, 1, 1, 1)
    sol.attack("102", with_="3 cruisers")
    scene.play_on(until="assign_hits")

    assert "Damage Dreadnought and Lose Dreadnought" in hacan.refused(Ambiguous, Typist.answer, "dn, 2 ff")
    assert hacan.type(Typist.answer, "sustain dn, lose 2 ff").answers == [{"dreadnought/sustain": 1, "fighter/lose": 2}]


def test_play_names_a_card_and_its_target(scene):
    sol = Keyboard(scene.seat("sol", hand=["Sabotage"], planets=["mecatol_rex"]))

    assert "Sabotage cannot be used as an action now." in sol.refused(Illegal, play, "sabo")
    assert sol.type(play, "orbital", "mr").answers == [{"orbital_drop": 1}, {"mecatol_rex": 1}]
    assert sol.type(activate, "home").type(play, "drop").answers == [{"orbital_drop": 1}]


@pytest.fixture
def voter(scene):
    scene.tiles({"201": "Abyz", "202": "Lodor", "203": "Wellon"})
    scene.seat("hacan")
    sol = scene.seat("sol", planets=["Lodor", "Wellon"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])
    return Keyboard(sol)


@pytest.mark.parametrize(
    ("fields", "answers"),
    [
        (["for"], [{"for": 1}]),
        (["no", "jord lodor"], [{"against": 1}, {"jord": 1, "lodor": 1}]),
        (["yes", "all"], [{"for": 1}, {"jord": 1, "lodor": 1, "wellon": 1}]),
        (["for", "4 votes"], [{"for": 1}, {"jord": 1, "wellon": 1}]),
        (["abstain"], [{}]),
    ],
)
def test_votes(voter, fields, answers):
    assert voter.type(vote, *fields).answers == answers


def test_a_number_of_votes_has_to_be_met_exactly(voter):
    assert "do not add up to 6 votes" in voter.refused(Illegal, vote, "for", "6")


@pytest.fixture
def scorer(scene):
    technologies = ["Antimass Deflectors", "Gravity Drive", "Neural Motivator", "Dacxive Animators"]
    sol = scene.seat(
        "sol",
        technologies=technologies,
        units={"101": "5 dreadnoughts"},
        tokens=(3, 5, 2),
        secrets=["Gather a Mighty Fleet", "Unveil Flagship"],
        strategy_cards=["Imperial"],
    )
    return Keyboard(sol)


OBJECTIVES = ["Diversify Research", "Expand Borders"]


@pytest.mark.parametrize("commands", [[""], ["po, so"], ["mighty fleet, diversify"], ["so", "po"], ["po", "so"]])
def test_a_public_and_a_secret_objective_are_scored_in_any_order(scene, scorer, commands):
    scene.start(Phase.STATUS, objectives=OBJECTIVES)
    for words in commands:
        scorer.type(score, words)

    assert scorer.answers == [{"diversify_research": 1}, {"gather_a_mighty_fleet": 1}]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("expand borders", "Expand Borders needs 6, and you have 0."),
        ("unveil", "You have not fulfilled Unveil Flagship."),
        ("corner the market", "neither a public objective nor one of your secrets"),
    ],
)
def test_an_objective_that_cannot_be_scored(scene, scorer, words, cause):
    scene.start(Phase.STATUS, objectives=OBJECTIVES)

    assert cause in scorer.refused(Illegal, score, words)


def test_score_plays_imperial_or_makes_a_claim(scene, scorer):
    scene.start(objectives=OBJECTIVES)
    assert scorer.type(score, "diversify").answers == [{"imperial": 1}, {"diversify_research": 1}]

    scene.game.players["sol"].claims = [Claim(objective="unveil_flagship", combat=None)]
    scorer.type(score).confirm()

    assert scene.game.players["sol"].scored == ["unveil_flagship"]


@pytest.fixture
def traders(scene):
    sol = scene.seat("sol", commodities=3, notes=["ceasefire/winnu"])
    hacan = scene.seat("hacan", trade_goods=2, hand=["Sabotage"])
    return Keyboard(sol), Keyboard(hacan)


def test_an_offer_is_made_and_accepted(scene, traders):
    sol, hacan = traders
    sol.type(trade, "hacan", "2 comms, ceasefire", "2tg + sftt + ac").confirm()
    hacan.type(trade, "accept").confirm()

    assert scene.game.players["sol"].trade_goods == 2
    assert scene.game.players["sol"].action_cards == ["sabotage"]
    assert "ceasefire/sol" in scene.game.players["hacan"].notes
    assert scene.game.players["sol"].notes_in_play == ["support_for_the_throne/hacan"]


@pytest.mark.parametrize(("who", "words"), [(0, "withdraw"), (1, "decline"), (1, "reject sol")])
def test_an_offer_is_dropped(scene, traders, who, words):
    traders[0].type(trade, "hacan", "comm").confirm()
    assert scene.game.offers

    traders[who].type(trade, words).confirm()
    assert not scene.game.offers


@pytest.mark.parametrize(
    ("fields", "error", "cause"),
    [
        (["hacan", "4 comm"], Illegal, "up to 3"),
        (["hacan", "tg"], Illegal, "Trade goods is not a legal choice"),
        (["hacan", "pn"], Ambiguous, "Political Secret (Sol)"),
        (["", "comm"], Illegal, "Say whom you trade with: Hacan and Winnu."),
        (["accept"], Illegal, "no longer open"),
        (["hacan", "none", "none"], Illegal, "needs something on at least one side"),
    ],
)
def test_a_deal_that_is_refused(traders, fields, error, cause):
    assert cause in traders[0].refused(error, trade, *fields)


def test_a_refusal_is_the_same_whether_or_not_the_partner_holds_the_card(traders):
    held, not_held = (traders[0].refused(Illegal, trade, "hacan", "", card) for card in ("sabotage", "veto"))

    assert held.replace("Sabotage", "Veto") == not_held
