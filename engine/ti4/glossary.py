"""What the things of the game are called."""

from dataclasses import dataclass

from data.catalogues import Domain
from data.ti4 import BASE_BOX, CATALOGUE, Box, CardId, PlanetId, Rule
from engine.core.confirmed import in_a_row
from engine.core.text import Text, Verbatim, _, _n
from engine.hexes import Position
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.planets import value_of
from engine.ti4.rules.units import count_kinds
from engine.ti4.state import NOWHERE, Game

DOMAIN = Domain("ti4")

COUNTABLE = {
    "war_sun": (_("War Sun"), _n("{count} war sun", "{count} war suns", 1)),
    "flagship": (_("Flagship"), _n("{count} flagship", "{count} flagships", 1)),
    "dreadnought": (_("Dreadnought"), _n("{count} dreadnought", "{count} dreadnoughts", 1)),
    "carrier": (_("Carrier"), _n("{count} carrier", "{count} carriers", 1)),
    "cruiser": (_("Cruiser"), _n("{count} cruiser", "{count} cruisers", 1)),
    "destroyer": (_("Destroyer"), _n("{count} destroyer", "{count} destroyers", 1)),
    "fighter": (_("Fighter"), _n("{count} fighter", "{count} fighters", 1)),
    "mech": (_("Mech"), _n("{count} mech", "{count} mechs", 1)),
    "infantry": (_("Infantry"), _n("{count} infantry", "{count} infantry", 1)),
    "pds": (_("PDS"), _n("{count} PDS", "{count} PDS", 1)),
    "space_dock": (_("Space Dock"), _n("{count} space dock", "{count} space docks", 1)),
    "trade_good": (_("Trade goods"), _n("{count} trade good", "{count} trade goods", 1)),
    "commodity": (_("Commodities"), _n("{count} commodity", "{count} commodities", 1)),
    "resources": (_("Resources"), _n("{count} resource", "{count} resources", 1)),
    "influence": (_("Influence"), _n("{count} influence", "{count} influence", 1)),
    "vote": (_("Votes"), _n("{count} vote", "{count} votes", 1)),
    "command_token": (_("Command tokens"), _n("{count} command token", "{count} command tokens", 1)),
    "action_card": (_("Action cards"), _n("{count} action card", "{count} action cards", 1)),
    "promissory_note": (_("Promissory notes"), _n("{count} promissory note", "{count} promissory notes", 1)),
    "secret_objective": (_("Secret objectives"), _n("{count} secret objective", "{count} secret objectives", 1)),
}

TERMS = {
    "tactic": _("tactic pool"),
    "fleet": _("fleet pool"),
    "strategy": _("strategy pool"),
    "setup": _("Set-up"),
    "strategy_phase": _("Strategy phase"),
    "action_phase": _("Action phase"),
    "status_phase": _("Status phase"),
    "agenda_phase": _("Agenda phase"),
    "propulsion": _("propulsion"),
    "biotic": _("biotic"),
    "warfare_technology": _("warfare"),
    "cybernetic": _("cybernetic"),
    "cultural": _("cultural"),
    "hazardous": _("hazardous"),
    "industrial": _("industrial"),
    "frontier": _("frontier"),
    "asteroid_field": _("asteroid field"),
    "nebula": _("nebula"),
    "supernova": _("supernova"),
    "gravity_rift": _("gravity rift"),
    "alpha": _("alpha wormhole"),
    "beta": _("beta wormhole"),
    "gamma": _("gamma wormhole"),
    "delta": _("delta wormhole"),
    "blue": _("blue"),
    "yellow": _("yellow"),
    "orange": _("orange"),
    "purple": _("purple"),
    "green": _("green"),
    "white": _("white"),
    "red": _("red"),
    "black": _("black"),
    "combat": _("combat"),
    "anti_fighter_barrage": _("anti-fighter barrage"),
    "bombardment": _("bombardment"),
    "space_cannon": _("space cannon"),
    "ability": _("an ability"),
    "agent": _("Agent"),
    "commander": _("Commander"),
    "hero": _("Hero"),
    "for": _("For"),
    "against": _("Against"),
    "damaged": _("damaged"),
    "hit": _("hit"),
    "miss": _("miss"),
    "laws": _("the laws"),
    "own_planets": _("your planets"),
    "predictions": _("the predictions"),
    "neutral": _("Neutral"),
    "hidden": _("a hidden card"),
}


@dataclass(frozen=True)
class Names:
    """The glossary. Given a game, it also says what is in a system and on a planet."""

    game: Game | None = None
    domain = DOMAIN

    @property
    def box(self) -> Box:
        return self.game.box if self.game else BASE_BOX

    def name(self, thing: str) -> Text | None:
        first, _slash, rest = thing.partition("/")
        if rest:
            return _("{thing} ({details})", thing=first, details=self._details(rest.split("/")))

        if thing in COUNTABLE:
            return COUNTABLE[thing][0]

        if printed := self._printed_name(thing):
            return Text(printed)

        if self.game and thing in self.game.systems and (planets := self.game.planets_in(Position(thing))):
            return _("{position} {planet}", position=Verbatim(thing), planet=planets[0])

        return TERMS.get(thing)

    def counted(self, thing: str, count: int) -> Text:
        if thing not in COUNTABLE:
            return _("{count} {thing}", count=count, thing=thing)

        form = COUNTABLE[thing][1]
        return Text(form.message, {"count": count}, form.plural)

    def effect(self, thing: str) -> Text | None:
        card = CardId(thing.partition("/")[0])
        if strategy := self.box.strategy_cards.get(card):
            primary, secondary = Text(strategy.primary), Text(strategy.secondary)
            return _("{primary} Secondary: {secondary}", primary=primary, secondary=secondary)

        if card in self.box.cards and (card == thing or card not in COUNTABLE):
            return Text(self.box.cards[card].text) if self.box.cards[card].text else None

        if self.game and thing in self.game.planets:
            return self._planet(self.game, PlanetId(thing))

        if self.game and thing in self.game.systems:
            return self._system(self.game, Position(thing))

        return None

    def topic(self, rule: str) -> Text:
        return Text(Rule(rule).heading)

    def _printed_name(self, thing: str) -> str | None:
        """A lobby, and a log that is read without its game, may speak of any set."""
        if self.game is None:
            return CATALOGUE.names.get(thing)

        box = self.game.box
        printed = box.factions.get(thing) or box.cards.get(CardId(thing)) or box.planets.get(PlanetId(thing))
        return printed.name if printed else None

    def _details(self, parts: list[str]) -> Text:
        """A planet says enough, so its system is left out."""
        if any(part in CATALOGUE.planets for part in parts):
            parts = [part for part in parts if not part.isdigit()]

        details = _("{detail}", detail=parts[0])
        for part in parts[1:]:
            details = _("{details}, {detail}", details=details, detail=part)
        return details

    @staticmethod
    def _planet(game: Game, planet: PlanetId) -> Text:
        value, card = value_of(game, planet), game.planets[planet]
        facts = _(
            "{resources}/{influence} in {system}",
            resources=value.resources,
            influence=value.influence,
            system=Verbatim(card.system),
        )
        if card.system == NOWHERE:
            facts = _("{resources}/{influence}, in no system", resources=value.resources, influence=value.influence)

        attached = [each for each, bearer in game.attachments.items() if bearer == planet]
        spoils = _("{goods}", goods={"commodity": card.spoils}) if card.spoils else None
        for detail in filter(None, [card.owner, *attached, spoils]):
            facts = _("{details}, {detail}", details=facts, detail=detail)
        return facts

    @staticmethod
    def _system(game: Game, position: Position) -> Text:
        system = game.systems[position]
        contents: list[Text | str] = []
        for planet in game.planets_in(position):
            value = value_of(game, planet)
            contents.append(
                _(
                    "{planet} {resources}/{influence}",
                    planet=planet,
                    resources=value.resources,
                    influence=value.influence,
                )
            )

        contents += [*anomalies_in(game, position), *system.wormholes]
        contents += [_("frontier token")] if system.frontier else []
        contents += [_("minor faction {faction}", faction=system.minor)] if system.minor else []
        parts = [_("{contents}", contents=contents)] if contents else []

        units = game.units_in(position)
        for owner in dict.fromkeys(unit.owner for unit in units):
            forces = count_kinds(unit for unit in units if unit.owner == owner)
            parts.append(_("{player}: {units}", player=owner, units=forces))

        return in_a_row(parts) if parts else _("Empty space")
