"""What the things of the game are called. Panels, typing, pictures and the look-up all read it."""

from functools import cache

from data.cards import CardId
from data.catalogues import Domain
from data.okima import catalogue
from data.okima.catalogue import BLUEPRINTS
from data.okima.components import Component
from data.okima.vocabulary import Resource
from engine.core.text import Text, _
from engine.okima.descriptions import in_a_line, lines_of

COMPONENTS: dict[str, Component] = {
    component.id: component
    for kind in (
        catalogue.HULLS,
        catalogue.FIXED_SHIPS,
        catalogue.TROOPERS,
        catalogue.ITEMS,
        catalogue.BUILDINGS,
        catalogue.TILES,
        catalogue.PLANETS,
        catalogue.ACTIONS,
        catalogue.FIELDS,
        catalogue.CARDS,
    )
    for component in kind.values()
}

WORDS = {
    "red": _("Red"),
    "blue": _("Blue"),
    "green": _("Green"),
    "yellow": _("Yellow"),
    "neutral": _("Neutrals"),
    "money": _("money"),
    "food": _("food"),
    "research": _("research"),
    "culture": _("culture"),
    "ground_capacity": _("ground capacity"),
    "space_capacity": _("space capacity"),
    "free_action": _("free action"),
    "government_action": _("government action"),
    "treaty_action": _("treaty action"),
    "law_action": _("law action"),
    "institution_action": _("institution action"),
    "light_class": _("light ships"),
    "support_class": _("support ships"),
    "main_class": _("main ships"),
    "capital_class": _("capital ships"),
    "mega_class": _("mega ships"),
    "warships": _("Your warships"),
    "light_warships": _("Your light warships"),
    "travelling_ships": _("Your ships with a strategic move"),
    "research_ships": _("Your research ships"),
    "ground_units": _("Your ground units"),
    "initiative": _("initiative"),
    "shield_points": _("shield"),
    "armour_points": _("armour"),
    "strategic_move": _("strategic move"),
    "tactical_move": _("tactical move"),
    "projectile_damage": _("projectile damage"),
    "energy_damage": _("energy damage"),
    "fleet": _("Fleet"),
    "watch": _("Watch post"),
    "trade_goods": _("trade goods"),
    "contraband": _("contraband"),
    "gold_contraband": _("gold contraband"),
    "conquest": _("Conquest"),
    "tribute": _("Tribute"),
    "purge": _("Purge"),
    "sanction": _("Sanction"),
    "repeal": _("Repeal"),
    "sovereign": _("Election as sovereign"),
    "for": _("For"),
    "against": _("Against"),
    "captured_homes": _("captured homes"),
    "conquests": _("conquests"),
    "developed_colonies": _("developed colonies"),
    "developed_adviser": _("adviser"),
    "completed_wonder": _("wonder"),
    "completed_fields": _("fields of research"),
    "holding_the_core": _("the core"),
    "milestones": _("milestones"),
    "government_goals": _("government goals"),
    "destroyed_titans": _("titans destroyed"),
    "council_gifts": _("gifts"),
    "strike_entry": _("Strike an entry"),
    "no_switch": _("Nothing more"),
    "with_event": _("With an event"),
    "without_event": _("Without an event"),
    "double_it": _("Double it"),
    "empty_slot": _("A free slot"),
    "all_weapons": _("All its weapons"),
    "draw_again": _("Draw another card"),
    "deepen_anomaly": _("Add a level"),
    "all_fleets": _("all fleets"),
    "hand_cards": _("Three hand cards"),
    "hand_card": _("A hand card"),
    "spare_planet": _("A set-aside planet"),
    "new_action": _("Buy a new one"),
    "no_framing": _("Nobody else"),
    "no_escort": _("No escort"),
    "war_card": _("War"),
    "take_back": _("Remove a cube"),
    "blockade": _("Blockade"),
    "fight": _("Stop to fight"),
    "raid": _("Raid"),
    "cautious": _("Avoid danger"),
    "chart_a_planet": _("Find a planet for three cards"),
    "pave": _("Lay routes"),
    "flood_the_market": _("Flood the market"),
    "close_in": _("Close in"),
    "stand_off": _("Stand off"),
    "hold_position": _("Hold position"),
    "weakest": _("Target the weakest"),
    "largest": _("Target the largest"),
    "small_ships": _("Target small ships"),
    "carriers": _("Target carriers and transports"),
    "at_half": _("Retreat at half strength"),
    "never": _("Never retreat"),
    "at_once": _("Retreat at once"),
    "storm": _("Bombard and land"),
    "land_only": _("Land only"),
    "raze": _("Bombard buildings and colony"),
    "leave_alone": _("Leave the planet alone"),
    "board": _("Board ships"),
    "repel": _("Repel"),
    "stabilise": _("Stabilise"),
    "use_hologram": _("Show holograms"),
    "jam": _("Jam"),
    "clear_mines": _("Clear mines"),
    "buy_mercenaries": _("Buy mercenaries"),
    "destroy_colony": _("Destroy the colony"),
    "by_hand": _("Fight by hand"),
    "leave_the_battle": _("Leave the battle"),
    "follow_the_plan": _("Leave the rest to the plans"),
    "facing_up": _("↑ Up"),
    "facing_right": _("→ Right"),
    "facing_down": _("↓ Down"),
    "facing_left": _("← Left"),
    "fire_after_moving": _("Move, then fire"),
    "fire_before_moving": _("Fire, then move"),
    "board_a_ship": _("Board"),
    "fire_and_repel": _("Fire and repel"),
    "switch_stabilisers": _("Switch the stabilisers"),
    "sweep_mines": _("Clear mines"),
    "fight_boarders": _("Fight the boarders"),
    "hold_fire": _("Hold fire"),
}

HINTS = {
    "blockade": _("While you control the system, others' colonies and routes there yield nothing."),
    "fight": _("Stop at an enemy even if you are stronger. Freebooters and cloaked fleets attack only with this."),
    "raid": _("Destroy civil ships, routes and gates that no fleet defends. In peacetime it is a ground for war."),
    "cautious": _("Your sensors look first, and the ships stay out if the system is dangerous."),
    "flood_the_market": _("Sell for twice as much and cripple the colony's capacity, instead of taking gold."),
    "with_event": _("It may help or harm, and it changes at level III."),
    "by_hand": _("If every side asks for it, you move each ship yourself."),
    "tribute": _("Half their money."),
    "purge": _("They lose their ships that carry characters."),
    "alliance": _("War on one of you is war on both."),
    "intelligence_pact": _("You share your networks."),
    "trade_pact": _("Once a round either of you may swap 1 of a resource for 1 of another."),
    "arms_pact": _("You share capacity and shipyards."),
    "federation": _("It is permanent, and you win only together."),
}

RULE_TITLES = {
    "lists": _("Lists"),
    "income": _("Income"),
    "colonies": _("Colonies"),
    "buildings": _("Buildings"),
    "research": _("Technologies"),
    "units": _("Units"),
    "blueprints": _("Blueprints"),
    "movement": _("Movement"),
    "exploration": _("Exploration"),
    "plans": _("Battle plans"),
    "space_battles": _("Space battles"),
    "government": _("Government"),
    "advisers": _("Advisers"),
    "underworld": _("Underworld"),
    "cabinet": _("Cabinet"),
    "treaties": _("Treaties"),
    "war": _("War and peace"),
    "laws": _("Laws"),
    "black_market": _("Black market"),
    "institutions": _("Institution actions"),
    "reactions": _("Reactions"),
}

UNCOUNTED = {*Resource, "projectile_damage", "energy_damage"}


@cache
def _name(thing: str) -> Text | None:
    if thing in COMPONENTS:
        return Text(COMPONENTS[thing].name)

    if thing in BLUEPRINTS:
        return _("{hull} B", hull=BLUEPRINTS[CardId(thing)].id)

    first, _slash, rest = thing.partition("/")
    return _("{first} {rest}", first=first, rest=rest) if rest else WORDS.get(thing)


@cache
def _effect(thing: str) -> Text | None:
    lines = lines_of(CardId(thing))
    return HINTS.get(thing) or (in_a_line(lines) if lines else None)


class Names:
    domain = Domain("okima")

    def name(self, thing: str) -> Text | None:
        return _name(thing)

    def counted(self, thing: str, count: int) -> Text:
        if thing in UNCOUNTED:
            return _("{amount} {resource}", amount=count, resource=thing)

        return _("{count} × {thing}", count=count, thing=thing)

    def effect(self, thing: str) -> Text | None:
        return _effect(thing)

    def topic(self, rule: str) -> Text:
        return RULE_TITLES[rule]
