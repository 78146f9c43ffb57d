"""Ssruu is used as each agent in turn. The other sides of each agent are with its own faction."""

import pytest

from data.ti4 import Rank
from engine.ti4.editions import OFFERING, box_of
from engine.ti4.rules.trade_goods import GainTradeGoods
from tests.actor import Actor
from tests.engine.ti4.council import convene
from tests.engine.ti4.rules.landmarks import ALPHA, BETA, HIT, MISS

SCENES = {}
"""By set and agent. In each, the Yssaril sit first, at 301, and the agent's owner second, at 304."""


def copying(agent, *, printed_in="pok"):
    def register(play):
        SCENES[printed_in, agent] = play
        return play

    return register


class Stage:
    def __init__(self, scene, agent):
        self.scene, self.agent = scene, agent
        self.owner = box_of(OFFERING.edition(scene.sets)).leaders[agent].faction

    def seat(self, *, owner=None, **holdings):
        """The agent itself is exhausted, so that only Ssruu can be used."""
        yssaril = self.scene.seat("yssaril", leaders=["Ssruu"], **holdings)
        return yssaril, self.scene.seat(self.owner, leaders=[self.agent], exhausted=[self.agent], **owner or {})

    def use(self, *targets):
        Actor(self.scene, "yssaril").play(f"{self.agent}/ssruu", *targets)

    def use_unasked(self):
        Actor(self.scene, "yssaril").aside({f"use/{self.agent}/ssruu": 1})

    def duel(self, *dice):
        """A cruiser of the Yssaril attacks one of the owner's, in 102."""
        yssaril, owner = self.seat(units={"101": "cruiser"}, owner={"units": {"102": "cruiser"}})
        self.scene.dice(*dice)
        yssaril.attack("102", with_="cruiser")
        return yssaril, owner


@copying("acamar")
def acamar(scene, stage):
    yssaril, _owner = stage.seat(units={"101": "cruiser"})
    yssaril.attack("102", with_="cruiser")
    stage.use("tactic")
    assert yssaril.tokens == (3, 3, 2)


@copying("artuno_the_betrayer")
def artuno(scene, stage):
    yssaril, owner = stage.seat()
    scene.interrupt(GainTradeGoods(player="yssaril", count=3))
    stage.use()
    assert (yssaril.sheet.stashed_goods, owner.sheet.stashed_goods) == ({"ssruu": 3}, {})


@copying("berekar_berekon")
def berekar_berekon(scene, stage):
    yssaril, _owner = stage.seat(units={"Retillion": "space dock"})
    yssaril.activate("301")
    stage.use()
    yssaril.produce("cruiser")
    assert (yssaril.units("301"), yssaril.exhausted_planets) == ({"cruiser": 1}, [])


@copying("brother_milor")
@copying("brother_milor", printed_in="codex")
def brother_milor(scene, stage):
    _yssaril, owner = stage.duel(MISS, HIT, HIT, MISS, MISS)
    stage.use()
    owner.decline()  # Devotion
    assert (owner.units("102"), scene.dice_left) == ({}, [])


@copying("captain_mendosa")
def captain_mendosa(scene, stage):
    yssaril, _owner = stage.seat(units={"201": "carrier"}, owner={"units": {"304": "cruiser"}})
    yssaril.activate("000")
    stage.use()
    yssaril.move("carrier")
    assert yssaril.units("000") == {"carrier": 1}


@copying("carth_of_golden_sands")
def carth(scene, stage):
    yssaril, owner = stage.seat()
    stage.use("commodity")
    assert (yssaril.sheet.commodities, owner.sheet.commodities) == (2, 0)


@copying("doctor_sucaban")
def doctor_sucaban(scene, stage):
    yssaril, _owner = stage.seat(units={"Retillion": "6 infantry"}, strategy_cards=["Technology"])
    yssaril.play("Technology", "Sarween Tools")
    stage.use("Plasma Scoring")
    yssaril.pick_units("6 infantry")
    assert (yssaril.sheet.technologies, yssaril.units("Retillion")) == (["sarween_tools", "plasma_scoring"], {})


@copying("emissary_taivra")
def emissary_taivra(scene, stage):
    scene.tiles({"201": ALPHA, "207": BETA})
    yssaril, _owner = stage.seat(units={"201": "carrier"})
    yssaril.activate("207")
    stage.use()
    yssaril.move("carrier")
    assert yssaril.units("207") == {"carrier": 1}


@copying("evelyn_delouis")
def evelyn_delouis(scene, stage):
    yssaril, _owner = stage.seat(units={"203": "carrier, infantry"}, owner={"units": {"Jord": "infantry"}})
    scene.dice(MISS, HIT, MISS)
    yssaril.attack("304", with_="carrier, infantry")
    yssaril.land("infantry on Jord")
    stage.use("infantry/yssaril")
    assert "jord" in yssaril.planets


@copying("field_marshal_mercer")
def field_marshal_mercer(scene, stage):
    scene.tiles({"101": "Wellon"})
    yssaril, _owner = stage.seat(units={"Retillion": "2 infantry"}, planets=["Wellon"])
    yssaril.activate("101")
    yssaril.end_turn()
    stage.use()
    yssaril.pick_units("2 infantry")
    assert yssaril.units("Wellon") == {"infantry": 2}


@copying("garv_and_gunn")
def garv_and_gunn(scene, stage):
    scene.tiles({"101": "Quann"})
    scene.finds("Cultural Relic Fragment")
    yssaril, _owner = stage.seat(planets=["Quann"])
    yssaril.pass_()
    stage.use()
    assert len(yssaril.sheet.fragments) == 1


@copying("ggrocuto_rinn")
def ggrocuto_rinn(scene, stage):
    yssaril, _owner = stage.seat(exhausted=["Shalloq"])
    stage.use()
    assert yssaril.exhausted_planets == []


@copying("i48s")
def i48s(scene, stage):
    yssaril, _owner = stage.seat(units={"Retillion": "infantry"})
    yssaril.activate("301")
    stage.use()
    assert yssaril.units("Retillion") == {"mech": 1}


@copying("jae_mir_kan")
def jae_mir_kan(scene, stage):
    holdings = {"strategy_cards": ["Politics"], "activated": ["101"]}
    yssaril, owner = stage.seat(tokens=(3, 3, 0), owner=holdings)
    yssaril.pass_()
    owner.play("Politics")
    scene.play_on("follow")
    stage.use()
    scene.play_on()
    assert (scene.game.systems["101"].tokens, len(yssaril.hand)) == ([], 2)


@copying("letani_ospha")
def letani_ospha(scene, stage):
    yssaril, _owner = stage.seat(units={"101": "cruiser"})
    stage.use("dreadnought")
    assert yssaril.units("101") == {"dreadnought": 1}


@copying("nekro_malleon")
def nekro_malleon(scene, stage):
    yssaril, _owner = stage.seat()
    stage.use_unasked()
    yssaril.play("yssaril", "tactic")
    assert (yssaril.tokens, yssaril.sheet.trade_goods) == ((2, 3, 2), 2)


@copying("suffi_an_of_mentak")
def suffi_an(scene, stage):
    """The Mentak draw nothing."""
    sol = scene.seat("sol", units={"101": "cruiser"}, strategy_cards=["Trade"])
    yssaril, mentak = stage.seat(owner={"units": {"102": "cruiser"}})
    sol.play("Trade")
    mentak.play("Pillage")
    stage.use()
    yssaril.take_suggestion("discard")
    assert (len(yssaril.hand), len(sol.hand), mentak.hand) == (1, 1, [])


@copying("tellurian")
def tellurian(scene, stage):
    yssaril, owner = stage.duel(HIT, HIT)
    stage.use()
    assert (yssaril.units("102"), owner.units("102")) == ({"cruiser": 1}, {})


@copying("the_stillness_of_stars")
def the_stillness_of_stars(scene, stage):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    stage.seat()
    sol.play("Trade")
    stage.use("cruiser")
    assert [(unit.owner, unit.keeper) for unit in scene.game.kept_units] == [("sol", "yssaril")]


@copying("the_thundarian")
def the_thundarian(scene, stage):
    yssaril, owner = stage.duel(MISS, HIT, HIT, MISS)
    stage.use()
    assert (yssaril.units("102"), owner.units("102")) == ({"cruiser": 1}, {})


@copying("trilossa_aun_mirik")
def trilossa_aun_mirik(scene, stage):
    yssaril, _owner = stage.seat(units={"Retillion": "space dock"})
    yssaril.activate("301")
    yssaril.produce("2 infantry")
    stage.use()
    yssaril.pick_units("2 infantry on Shalloq")
    assert yssaril.units("Shalloq") == {"infantry": 2}


@copying("tro")
def tro(scene, stage):
    yssaril, _owner = stage.seat()
    yssaril.activate("301")
    stage.use("Shalloq")
    assert yssaril.units("Shalloq") == {"infantry": 2}


@copying("umbat")
def umbat(scene, stage):
    yssaril, _owner = stage.seat(units={"101": "flagship"})
    stage.use()
    yssaril.produce("cruiser")
    assert yssaril.units("101") == {"flagship": 1, "cruiser": 1}


@copying("viscount_unlenn")
def viscount_unlenn(scene, stage):
    yssaril, owner = stage.duel(MISS, HIT, MISS)
    stage.use("cruiser/yssaril")
    assert (yssaril.units("102"), owner.units("102")) == ({"cruiser": 1}, {})


@copying("xander_alexin_victori_iii", printed_in="codex")
def xander(scene, stage):
    yssaril, _owner = stage.seat(units={"Retillion": "space dock"}, commodities=2)
    yssaril.activate("301")
    yssaril.pick_units("cruiser")
    yssaril.answer({"commodity": 2}, "pay")
    assert (yssaril.units("301"), yssaril.sheet.commodities) == ({"cruiser": 1}, 0)


@copying("zeu")
def zeu(scene, stage):
    yssaril, _owner = stage.seat()
    convene(scene, "Fleet Regulations", "Mutiny")
    stage.use()
    yssaril.decline()
    assert ("Mutiny" in scene.log("yssaril"), "Mutiny" in scene.log("naalu")) == (True, False)


@copying("zeu", printed_in="codex")
def zeu_omega(scene, stage):
    """It is still the Yssaril's turn, so their plating silences a player who has passed."""
    holdings = {"units": {"304": "cruiser"}, "hand": ["Flank Speed"], "passed": True}
    yssaril, naalu = stage.seat(technologies=["Transparasteel Plating"], owner=holdings)
    stage.use("naalu")
    naalu.choose("203")
    naalu.move("cruiser")
    assert (naalu.units("203"), yssaril.topic) == ({"cruiser": 1}, "end_turn")


@pytest.mark.parametrize(("printed_in", "agent"), SCENES)
def test_ssruu_is_exhausted_in_the_place_of_the_agent_that_it_copies(scene, printed_in, agent):
    scene.sets = dict.fromkeys(["pok", printed_in])

    SCENES[printed_in, agent](scene, Stage(scene, agent))

    assert "ssruu" in scene.game.players["yssaril"].exhausted
    assert agent not in scene.game.players["yssaril"].exhausted


def test_every_printing_of_every_agent_has_its_scene():
    boxes = [box_of(OFFERING.edition(sets)) for sets in (["pok"], ["pok", "codex"])]
    agents = {leader.printing for box in boxes for leader in box.leaders.values() if leader.rank is Rank.AGENT}

    assert {(printing.set, printing.card) for printing in agents} == {*SCENES, ("pok", "ssruu")}
