"""What the things of the game are called."""

import re
from dataclasses import dataclass

from data.catalogues import Domain
from data.ti3 import CARDS, PLANETS, RACES, CardId, PlanetId, Rule
from data.ti3.components import StrategyCard
from engine.core.text import Text, Verbatim, _, _n
from engine.hexes import Position
from engine.ti3.editions import OPTIONS
from engine.ti3.rules.geography import value_of, wormholes_in
from engine.ti3.rules.leaders import system_of
from engine.ti3.rules.units import count_kinds
from engine.ti3.state import Game

DOMAIN = Domain("ti3")

CARRIED = re.compile(r"(\d+)x([a-z_]+)")
"""The part of a ship's description that says what rides it."""

COUNTABLE = {
    "war_sun": (_("War Sun"), _n("{count} war sun", "{count} war suns", 1)),
    "dreadnought": (_("Dreadnought"), _n("{count} dreadnought", "{count} dreadnoughts", 1)),
    "carrier": (_("Carrier"), _n("{count} carrier", "{count} carriers", 1)),
    "cruiser": (_("Cruiser"), _n("{count} cruiser", "{count} cruisers", 1)),
    "destroyer": (_("Destroyer"), _n("{count} destroyer", "{count} destroyers", 1)),
    "fighter": (_("Fighter"), _n("{count} fighter", "{count} fighters", 1)),
    "ground_force": (_("Ground Force"), _n("{count} ground force", "{count} ground forces", 1)),
    "shock_troop": (_("Shock Troop"), _n("{count} shock troop", "{count} shock troops", 1)),
    "pds": (_("PDS"), _n("{count} PDS", "{count} PDS", 1)),
    "space_dock": (_("Space Dock"), _n("{count} space dock", "{count} space docks", 1)),
    "trade_good": (_("Trade goods"), _n("{count} trade good", "{count} trade goods", 1)),
    "resources": (_("Resources"), _n("{count} resource", "{count} resources", 1)),
    "influence": (_("Influence"), _n("{count} influence", "{count} influence", 1)),
    "vote": (_("Votes"), _n("{count} vote", "{count} votes", 1)),
    "command_counter": (_("Command counters"), _n("{count} command counter", "{count} command counters", 1)),
    "action_card": (_("Action cards"), _n("{count} action card", "{count} action cards", 1)),
    "political_card": (_("Political cards"), _n("{count} political card", "{count} political cards", 1)),
}

TERMS: dict[str, Text] = {
    "command_pool": _("command pool"),
    "fleet_supply": _("fleet supply"),
    "strategy_allocation": _("strategy allocation"),
    "setup": _("Set-up"),
    "strategy_phase": _("Strategy phase"),
    "action_phase": _("Action phase"),
    "status_phase": _("Status phase"),
    "red": _("red"),
    "green": _("green"),
    "blue": _("blue"),
    "yellow": _("yellow"),
    "orange": _("orange"),
    "purple": _("purple"),
    "white": _("white"),
    "black": _("black"),
    "asteroid_field": _("asteroid field"),
    "nebula": _("nebula"),
    "supernova": _("supernova"),
    "ion_storm": _("ion storm"),
    "alpha": _("alpha wormhole"),
    "beta": _("beta wormhole"),
    "space_battle": _("the space battle"),
    "invasion": _("the invasion"),
    "barrage": _("anti-fighter barrage"),
    "space_cannon": _("PDS fire"),
    "bombardment": _("bombardment"),
    "invasion_defence": _("the defence of the planet"),
    "ability": _("an ability"),
    "for": _("For"),
    "against": _("Against"),
    "damaged": _("damaged"),
    "aboard": _("aboard"),
    "neutral": _("Neutral"),
    "hidden": _("a hidden card"),
    **{str(option.id): option.label for option in OPTIONS},
}

HEADINGS = {
    Rule.SETUP: _("Set-up"),
    Rule.STRATEGY_PHASE: _("Strategy phase"),
    Rule.ACTION_PHASE: _("Action phase"),
    Rule.STRATEGIC_ACTION: _("Strategic action"),
    Rule.TACTICAL_ACTION: _("Tactical action"),
    Rule.TRANSFER_ACTION: _("Transfer action"),
    Rule.MOVEMENT: _("Movement"),
    Rule.SPECIAL_SYSTEMS: _("Special systems"),
    Rule.CAPACITY: _("Capacity"),
    Rule.PDS: _("PDS"),
    Rule.SPACE_BATTLE: _("Space battle"),
    Rule.RETREAT: _("Retreat"),
    Rule.LANDINGS: _("Planetary landings"),
    Rule.BOMBARDMENT: _("Bombardment"),
    Rule.INVASION: _("Invasion"),
    Rule.PRODUCTION: _("Production"),
    Rule.PAYING: _("Paying"),
    Rule.FLEET_SUPPLY: _("Fleet supply"),
    Rule.COMMAND_COUNTERS: _("Command counters"),
    Rule.ACTION_CARDS: _("Action cards"),
    Rule.COUNCIL: _("The galactic council"),
    Rule.TECHNOLOGY: _("Technology"),
    Rule.TRADE: _("Trade"),
    Rule.OBJECTIVES: _("Objectives"),
    Rule.STATUS_PHASE: _("Status phase"),
    Rule.ABILITIES: _("Abilities"),
}


@dataclass(frozen=True)
class Names:
    """The glossary. Given a game, it also says what is in a system and on a planet."""

    game: Game | None = None
    domain = DOMAIN

    def name(self, thing: str) -> Text | None:
        first, *details = thing.split("/")
        if details:
            return _("{thing} ({details})", thing=first, details=_in_a_row(details))

        if thing in COUNTABLE:
            return COUNTABLE[thing][0]

        if printed := RACES.get(thing) or CARDS.get(CardId(thing)) or PLANETS.get(PlanetId(thing)):
            return Text(printed.name)

        if self.game and thing in self.game.systems and (planets := self.game.planets_in(Position(thing))):
            return _("{position} {planet}", position=Verbatim(thing), planet=planets[0])

        if carried := CARRIED.fullmatch(thing):
            return self.counted(carried[2], int(carried[1]))

        return TERMS.get(thing)

    def counted(self, thing: str, count: int) -> Text:
        if thing not in COUNTABLE:
            return _("{count} {thing}", count=count, thing=thing)

        form = COUNTABLE[thing][1]
        return Text(form.message, {"count": count}, form.plural)

    def effect(self, thing: str) -> Text | None:
        name = CardId(thing.partition("/")[0])
        if card := (self.game.box.cards.get(name) if self.game else None) or CARDS.get(name):
            parts = [Text(card.text)] if card.text else []
            if isinstance(card, StrategyCard) and card.primary:
                parts.append(Text(card.primary))
            if isinstance(card, StrategyCard) and card.secondary:
                parts.append(_("Secondary: {secondary}", secondary=Text(card.secondary)))
            return _in_sequence(parts)

        if self.game and thing in self.game.planets and thing not in self.game.players:
            return planet_facts(self.game, PlanetId(thing))

        if self.game and thing in self.game.systems:
            return system_facts(self.game, Position(thing))

        return None

    def topic(self, rule: str) -> Text:
        return HEADINGS[Rule(rule)]


def _in_a_row(parts: list[str]) -> Text:
    """A planet says enough, so its system is left out."""
    first, *others = [part for part in parts if not part.isdigit()] if PLANETS.keys() & parts else parts
    row = _("{detail}", detail=first)
    for part in others:
        row = _("{details}, {detail}", details=row, detail=part)

    return row


def _in_sequence(sentences: list[Text]) -> Text | None:
    if len(sentences) < 2:
        return next(iter(sentences), None)

    return _("{first} {rest}", first=sentences[0], rest=_in_sequence(sentences[1:]) or "")


def planet_facts(game: Game, planet: PlanetId) -> Text:
    value = value_of(game, planet)
    text = _("{planet} {resources}/{influence}", planet=planet, resources=value.resources, influence=value.influence)

    card = game.planets[planet]
    things: list[Text | str] = [*filter(None, [card.facility, card.artifact]), *card.domain_counters]
    things += [_("unexplored")] if planet in game.unexplored else []
    things += [_("a face-down artifact counter")] if planet in game.buried else []
    return _("{thing} ({details})", thing=text, details=things) if things else text


def system_facts(game: Game, system: Position) -> Text:
    contents: list[Text | str] = [planet_facts(game, planet) for planet in game.planets_in(system)]
    contents += filter(None, [game.systems[system].tile.anomaly, *wormholes_in(game, system)])
    contents += [f"space_mine/{owner}" for owner in game.systems[system].mines]
    contents += [leader.id for leader in game.leaders.values() if system_of(game, leader) == system]
    for owner in dict.fromkeys(unit.owner for unit in game.units_in(system)):
        contents.append(_("{player}: {units}", player=owner, units=count_kinds(game.units_in(system, owner))))

    return _("{contents}", contents=contents) if contents else _("Empty space")
