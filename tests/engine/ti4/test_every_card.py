"""What has to hold for all cards at once. `tests/card_coverage.py` sees to it that each has a scene."""

import ast
import re
from pathlib import Path

import pytest

from data.ti4 import BASE_BOX
from engine.core.abilities.triggers import Timing
from engine.ti4 import rules
from engine.ti4.abilities import IMPLEMENTED
from engine.ti4.rules.action_cards import ActionCardPlayed
from engine.ti4.rules.agenda_phase import AgendaRevealed
from engine.ti4.rules.combat import Fight
from engine.ti4.rules.hits import AssignHits, SustainDamage
from engine.ti4.rules.objectives import REQUIREMENTS
from engine.ti4.rules.rolls import Roll
from engine.ti4.rules.space_combat import RetreatAnnounced
from engine.ti4.rules.strategic_action import PRIMARIES, SECONDARIES
from engine.ti4.rules.units import Destroy
from engine.ti4.state import Game

RULES = sorted(Path(rules.__file__).parent.glob("*.py"))

READ_OFF_THE_SHEET = {
    "advanced_carrier_ii",
    "carrier_ii",
    "cruiser_ii",
    "destroyer_ii",
    "fighter_ii",
    "prototype_war_sun_i",
    "prototype_war_sun_ii",
    "space_dock_i",
    "space_dock_ii",
    "war_sun",
}
"""Units whose text says no more than their values do."""

DONE_IN_THE_SET_UP = {"creuss_gate"}

TABLE_MOMENTS = (ActionCardPlayed, AgendaRevealed, Fight, Roll, AssignHits, SustainDamage, Destroy, RetreatAnnounced)
PLAYED_ON_OWN_DEEDS = {
    "creuss_iff",
    "cybernetic_enhancements",
    "disable",
    "distinguished_councilor",
    "flank_speed",
    "in_the_silence_of_space",
    "infiltrate",
    "lost_star_chart",
    "raghs_call",
    "spy_net",
    "upgrade",
}


def test_every_card_with_a_text_is_carried_out():
    strategy_cards = PRIMARIES.keys() & SECONDARIES.keys()
    by_a_class = {each.card for each in (*IMPLEMENTED, *REQUIREMENTS, *strategy_cards) if BASE_BOX.holds(each)}
    with_a_text = {card.id for card in BASE_BOX.cards.values() if card.text or card.id not in BASE_BOX.units}

    assert with_a_text - by_a_class == READ_OFF_THE_SHEET | DONE_IN_THE_SET_UP


@pytest.mark.parametrize("path", RULES, ids=lambda path: path.stem)
def test_no_rule_names_a_card_or_a_faction(path):
    source = path.read_text(encoding="utf-8")
    nodes = list(ast.walk(ast.parse(source)))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    constants = {node.value for node in nodes if isinstance(node, ast.Constant)}

    # The names of these are words of the rules as well.
    ordinary = {*BASE_BOX.strategy_cards, *(sheet.id for sheet in BASE_BOX.units.values() if not sheet.faction)}
    names = [
        thing.name for thing in (*BASE_BOX.cards.values(), *BASE_BOX.factions.values()) if thing.id not in ordinary
    ]

    assert [module for module in imported if module.startswith(("engine.ti4.base", "engine.ti4.archetypes"))] == []
    assert constants & {*BASE_BOX.cards, *BASE_BOX.factions} == set()
    assert [name for name in names if re.search(rf"\b{re.escape(name)}\b", source)] == []


def test_a_hidden_card_is_an_ambush_unless_the_game_waits_for_its_holder_anyway():
    unmarked = {
        kind.card
        for trigger, kinds in Game.repertoire.triggered.items()
        if trigger.timing is not Timing.ACTION and not issubclass(trigger.event, TABLE_MOMENTS)
        for kind in kinds
        if BASE_BOX.holds(kind.printing) and kind.hidden and kind.optional and not kind.ambush
    }

    assert unmarked == PLAYED_ON_OWN_DEEDS
