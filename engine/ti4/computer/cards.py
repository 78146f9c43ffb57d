"""When a card or an ability is worth using. One that is not listed here is used whenever the rules offer it."""

from collections.abc import Callable
from typing import Any

from data.ti4 import CardId, Elect, Pool
from engine.core.abilities.alternation import Window
from engine.core.abilities.queries import settle
from engine.core.question import STAND_ASIDE, Answer, Question
from engine.ti4.base.cards.strategy.technology import TECHNOLOGY
from engine.ti4.codex.cards.exploration.relics import BookOfLatvinia
from engine.ti4.computer import favours, gambits, occasions
from engine.ti4.computer.goals import POINT
from engine.ti4.computer.odds import chance_in_combat, cost
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.rehearsal import gain_in_reach
from engine.ti4.computer.shipyard import budget
from engine.ti4.computer.strategy import worth_of_primary
from engine.ti4.computer.voting import HIGH_STAKES, PUNISHMENTS, dislike_of_law, likely_outcome, liking
from engine.ti4.rules.action_cards import ActionCardPlayed
from engine.ti4.rules.agenda_cards import outcomes
from engine.ti4.rules.agenda_phase import Debate, MayVote, Resolution
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.hits import SustainDamage
from engine.ti4.rules.objectives import progress
from engine.ti4.rules.relics import FragmentPrice, ways_to_pay
from engine.ti4.rules.roles import is_ship, patrolled
from engine.ti4.rules.rolls import Roll
from engine.ti4.rules.strategic_action import StrategicAction
from engine.ti4.rules.units import still_there

Judgement = Callable[[Outlook], bool]

SPIES_NEEDED = 5
SHORTCUTS = frozenset(
    {
        "captain_mendosa",
        "crucible",
        "dominus_orb",
        "emissary_taivra",
        "icarus_drive",
        "flank_speed",
        "in_the_silence_of_space",
        "nav_suite",
        "lost_star_chart",
        "spatial_conduit_cylinder",
    }
)
TRIFLES = frozenset({"economic_initiative", "ghost_ship", "industrial_initiative", "veto", "war_effort"})


def in_a_close_fight(outlook: Outlook) -> bool:
    return 0.1 < chance_in_combat(outlook.view, outlook.seat) < 0.95


def when_outgunned(outlook: Outlook) -> bool:
    combat = outlook.view.find(Combat)
    is_home = combat is not None and combat.system == outlook.sheet.home
    return chance_in_combat(outlook.view, outlook.seat) < 0.3 and not is_home


def when_winning(outlook: Outlook) -> bool:
    return chance_in_combat(outlook.view, outlook.seat) > 0.6


def for_a_dearer_ship(outlook: Outlook) -> bool:
    """A ship is sacrificed only in a fight that is not won anyway, and against ships that cost more."""
    view = outlook.view
    combat = view.within(Combat)
    enemies = combat.forces(view, combat.opponent(outlook.seat))
    return chance_in_combat(view, outlook.seat) < 0.9 and any(cost(view, [ship]) > 2 for ship in enemies)


def with_goods_to_spare(outlook: Outlook) -> bool:
    return outlook.spare_goods >= 2 and in_a_close_fight(outlook)


def when_all_is_lost(outlook: Outlook) -> bool:
    return chance_in_combat(outlook.view, outlook.seat) < 0.1


def with_resources_to_spare(outlook: Outlook) -> bool:
    return budget(outlook) >= 2


def once_research_is_provided_for(outlook: Outlook) -> bool:
    return outlook.spare_tokens(Pool.STRATEGY) > outlook.is_to_come(TECHNOLOGY)


def when_attacked(outlook: Outlook) -> bool:
    view = outlook.view
    return (
        view.active_player != outlook.seat and view.active_system is not None and bool(outlook.own(view.active_system))
    )


def when_overrun(outlook: Outlook) -> bool:
    system = outlook.view.active_system
    if system is None or system == outlook.sheet.home:
        return False

    ours, theirs = (
        cost(outlook.view, (unit for unit in units if is_ship(outlook.view, unit)))
        for units in (outlook.own(system), outlook.foreign(system))
    )
    return theirs > 1.3 * ours


def against_a_strong_card(outlook: Outlook) -> bool:
    """A card in somebody else's fight is none of the player's business."""
    combat = outlook.view.find(Combat)
    if combat:
        return outlook.seat in combat.sides

    return outlook.view.within(ActionCardPlayed).card not in TRIFLES


def against_the_likely_outcome(outlook: Outlook) -> bool:
    view = outlook.view
    agenda = view.within(Debate).card
    possible = outcomes(view, agenda)
    matters = agenda in HIGH_STAKES or agenda in PUNISHMENTS or view.box.agendas[agenda].elect is Elect.FOR_AGAINST
    return matters and bool(possible) and liking(outlook, agenda, likely_outcome(view, possible)) < 0


def when_outvoted(outlook: Outlook) -> bool:
    debate = outlook.view.within(Debate)
    ballot = debate.ballots.get(outlook.seat)
    return ballot is not None and 0 <= max(debate.tally.values()) - debate.tally[ballot.outcome] < outlook.spare_goods


def when_punished(outlook: Outlook) -> bool:
    return outlook.view.within(Debate).card in PUNISHMENTS


def with_little_to_vote_for(outlook: Outlook) -> bool:
    """A rider costs the vote, unless that is gone already."""
    view = outlook.view
    return view.within(Debate).card not in HIGH_STAKES or not settle(view, MayVote(outlook.seat))


def for_a_better_strategy_card(outlook: Outlook) -> bool:
    view = outlook.view
    theirs = [card for seat in view.others(outlook.seat) for card in view.players[seat].strategy_cards]
    ours = min((worth_of_primary(outlook, card) for card in outlook.sheet.strategy_cards), default=POINT)
    is_to_follow = view.find(StrategicAction) is not None
    return is_to_follow or any(worth_of_primary(outlook, card) > ours + 2 for card in theirs)


def with_tactics_left(outlook: Outlook) -> bool:
    return outlook.sheet.tokens[Pool.TACTIC] >= 2


def for_a_prize(outlook: Outlook) -> bool:
    return not when_punished(outlook)


def against_a_bad_outcome(outlook: Outlook) -> bool:
    verdict = outlook.view.within(Resolution)
    return verdict.card in HIGH_STAKES | PUNISHMENTS and liking(outlook, verdict.card, verdict.outcome) < 0


def against_a_lucky_roll(outlook: Outlook) -> bool:
    roll = outlook.view.within(Roll)
    return roll.target == outlook.seat and 2 * len(roll.misses) < len(roll.dice)


def once_passed(outlook: Outlook) -> bool:
    return outlook.sheet.passed


def in_council(outlook: Outlook) -> bool:
    return outlook.view.find(Debate) is not None


def with_a_full_hand(outlook: Outlook) -> bool:
    return len(outlook.sheet.action_cards) > SPIES_NEEDED


def against_a_distant_objective(outlook: Outlook) -> bool:
    have, need = progress(outlook.view, outlook.seat, outlook.view.objectives[-1]) or (0, 1)
    return have < need / 2


def for_a_point_or_the_speaker_token(outlook: Outlook) -> bool:
    view = outlook.view
    return BookOfLatvinia.is_complete(view, outlook.seat) or view.speaker != outlook.seat


def for_its_own_deeds(outlook: Outlook) -> bool:
    view = outlook.view
    return outlook.seat in view.within(Window).event(view).concerns()


def on_a_march_against_the_leader(outlook: Outlook) -> bool:
    view = outlook.view
    present = {unit.owner for unit in view.units_in(view.active_system)} if view.active_system else set()
    foremost = max(view.seats, key=lambda seat: view.players[seat].points)
    return foremost in present and foremost != view.active_player and outlook.seat not in present


def for_its_own_armour(outlook: Outlook) -> bool:
    damaged = still_there(outlook.view, outlook.view.within(SustainDamage).units)
    return any(unit.owner == outlook.seat and unit.damaged for unit in damaged) and in_a_close_fight(outlook)


def for_a_relic_or_a_last_token(outlook: Outlook) -> bool:
    pair = FragmentPrice(outlook.seat, CardId("fabrication"), 2, matching=True)
    return bool(ways_to_pay(outlook.view, pair)) or not outlook.sheet.tokens[Pool.TACTIC]


def under_bad_laws(outlook: Outlook) -> bool:
    return with_tactics_left(outlook) and sum(dislike_of_law(outlook, law.card) for law in outlook.view.laws) > 0


def with_fleets_in_the_void(outlook: Outlook) -> bool:
    return any(not outlook.view.planets_in(system) for system in patrolled(outlook.view, outlook.seat))


JUDGEMENTS: dict[Judgement, str] = {
    gambits.against_own_losses: "tellurian",
    gambits.after_a_bad_round: "the_thundarian",
    gambits.for_a_large_gain: "artuno_the_betrayer",
    gambits.for_its_own_agent: "temporal_command_suite",
    gambits.to_man_a_conquest: "field_marshal_mercer",
    gambits.once_it_has_voted: "genetic_recombination",
    gambits.with_cannons_to_spare: "hecatoncheires ouranos",
    gambits.with_a_flagship_pinned: "ahk_syl_siven",
    gambits.between_rivals: "airo_shir_aur",
    favours.in_own_tactical_action: "tro",
    favours.for_own_production: "berekar_berekon",
    favours.for_own_losses_in_combat: "brother_milor",
    favours.past_a_stronger_fleet: "shval",
    favours.with_a_card_to_spare: "nekro_malleon",
    for_its_own_deeds: "acamar garv_and_gunn trilossa_aun_mirik",
    on_a_march_against_the_leader: "aetherpassage aetherstream",
    for_its_own_armour: "dynamo",
    for_a_relic_or_a_last_token: "fabrication",
    under_bad_laws: "laws_order",
    with_fleets_in_the_void: "conservator_procyon",
    against_a_distant_objective: "neuraloop",
    for_a_point_or_the_speaker_token: "book_of_latvinia",
    in_a_close_fight: "morale_boost fighter_prototype tekklar_legion war_funding "
    "supercharge kuuasi_aun_jalatai evelyn_delouis viscount_unlenn dunlain_reaper",
    when_outgunned: "rout skilled_retreat",
    when_winning: "intercept",
    for_a_dearer_ship: "devotion impulse_core exotrireme_ii",
    with_goods_to_spare: "munitions_reserves",
    once_research_is_provided_for: "orbital_drop star_forge the_inferno production_biomes",
    when_all_is_lost: "the_crown_of_thalnos",
    with_resources_to_spare: "chaos_mapping sling_relay integrated_economy duha_menaimon zs_thunderbolt_m2",
    when_attacked: "starlancer minister_of_peace nullification_field",
    when_overrun: "foresight",
    against_a_strong_card: "watcher sabotage instinct_training",
    against_the_likely_outcome: "veto quash political_favor",
    when_outvoted: "gila_the_silvertongue bribery",
    when_punished: "confusing_legal_text",
    with_little_to_vote_for: "construction_rider diplomacy_rider leadership_rider politics_rider technology_rider "
    "keleres_rider sanction trade_rider warfare_rider",
    for_a_better_strategy_card: "imperial_arbiter quantum_datahub_node acquiescence",
    with_tactics_left: "jace_x darktalon_treilla",
    for_a_prize: "confounding_legal_text",
    against_a_bad_outcome: "deadly_plot",
    against_a_lucky_roll: "scramble_frequency",
    once_passed: "psychoarchaeology",
    in_council: "predictive_intelligence",
    with_a_full_hand: "scuttle stall_tactics",
    occasions.in_its_own_turn: "i48s",
    occasions.with_room_for_commodities: "carth_of_golden_sands",
    occasions.for_a_better_ship: "letani_ospha",
    occasions.with_a_full_purse: "letani_miasmiala",
    occasions.at_its_own_forge: "umbat",
    occasions.for_a_large_order: "harrugh_gefhara",
    occasions.with_infantry_to_spare: "doctor_sucaban",
    occasions.for_better_technologies: "rin",
    occasions.to_bring_planets_closer: "riftwalker_meian",
    occasions.to_gather_a_fleet: "the_helmsman",
    occasions.against_a_crowd: "gurno_aggero",
    occasions.against_a_stronghold: "adjudicator_baal",
    occasions.against_a_dear_fleet: "ipswitch",
}

WISE = {CardId(card): judgement for judgement, cards in JUDGEMENTS.items() for card in cards.split()}

OF_A_WHOLE_COMBAT = (
    in_a_close_fight,
    when_outgunned,
    when_winning,
    for_a_dearer_ship,
    with_goods_to_spare,
    when_all_is_lost,
    against_a_strong_card,
    favours.for_own_losses_in_combat,
)


def is_wise(outlook: Outlook, option: str) -> bool:
    """Action cards are hoarded by a player whose secret objective asks for a handful."""
    sheet, card = outlook.sheet, CardId(option.partition("/")[0])
    if "form_a_spy_network" in sheet.secrets and card in sheet.action_cards and not with_a_full_hand(outlook):
        return False

    if card in SHORTCUTS:
        return occasions.in_its_own_turn(outlook) and gain_in_reach(outlook, option) > 0

    return card not in WISE or WISE[card](outlook)


def for_the_battle(outlook: Outlook, question: Question[Any]) -> Answer:
    """What takes judgement is named only once the combat has begun, and if no single moment decides it."""
    judgeable = (None, *OF_A_WHOLE_COMBAT) if outlook.view.find(Combat) else (None,)
    named = [card for card in question.by_id if WISE.get(CardId(card.partition("/")[0])) in judgeable]
    return {card: 1 for card in named if is_wise(outlook, card)}


def react(outlook: Outlook, question: Question[Any]) -> Answer:
    """What is mandatory is named only to get it in before something else. Otherwise passing uses it."""
    plays = [option for option in question.by_id if option != STAND_ASIDE and is_wise(outlook, option)]
    if not plays:
        return {}

    abilities = outlook.view.within(Window).open_abilities(outlook.view, outlook.seat)
    mandatory = {ability.id for ability in abilities if not ability.optional}
    return {} if mandatory.issuperset(plays) else {plays[0]: 1}
