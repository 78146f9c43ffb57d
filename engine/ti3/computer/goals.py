"""What a planet, a system or a technology is worth to a player, given the objectives that are open to them."""

from collections import Counter

from data.ti3 import CardId, Colour, PlanetId, UnitKind
from engine.core.question import Seat
from engine.hexes import CENTRE, Position
from engine.ti3.rules.geography import bordering, is_home, value_of, wormholes_in
from engine.ti3.rules.objectives import Objective, objective_for
from engine.ti3.rules.units import of_kind
from engine.ti3.state import MECATOL_REX, Game

CAPITAL_DOCK = {"diversified", "forceful", "master_of_ships", "usurper"}
CAPITAL = {*CAPITAL_DOCK, "industrial", "steady_rule", "seat_of_power", "inner_ring", "galactic_core"}
CORE = {"inner_ring", "galactic_core"}
EXPANSION = {"five_planets", "ten_planets", "eleven_planets", "supremacy", "three_conquests"}
INFLUENCE = {"prestige", "preeminence", "ten_influence", "twenty_influence"}
SPECIALTIES = {"three_specialties", "focused", "technocrat"}
HOMES = {"conqueror", "domination", "double_siege"}
DOCKS = {"three_docks", "industrial"}
RAIDS = {"dock_breaker", "regulator", "merciless", "blockader"}
INVASIONS = {"one_invasion", "two_invasions"}
VICTORIES = {"one_victory", "two_victories"}
ONE_COLOUR = {"three_of_a_colour", "five_of_a_colour"}
PAIRS = {"three_pairs", "diversified"}
SCIENCE = {*ONE_COLOUR, *PAIRS, "four_colours", "five_technologies", "nine_technologies"}

A_POINT = 6
"""All worths are in resources."""

FAVOURITES = (
    *("sarween_tools", "xrd_transporters", "stasis_capsules", "type_iv_drive", "hylar_v_assault_laser"),
    *("antimass_deflectors", "enviro_compensator", "cybernetics", "neural_motivator", "micro_technology"),
    *("deep_space_cannon", "war_sun_technology", "gen_synthesis", "assault_cannon"),
)


class Goals:
    def __init__(self, view: Game, seat: Seat) -> None:
        self.view, self.seat = view, seat
        player = view.players[seat]
        cards = [card for card in (*view.objectives, *player.secrets) if card not in player.scored]
        self.open: list[Objective] = [objective for card in cards if (objective := objective_for(card, seat))]
        self._cards = set(cards)

    def want(self, *kinds: set[str]) -> bool:
        return any(not self._cards.isdisjoint(kind) for kind in kinds)

    def planet(self, planet: PlanetId) -> float:
        view, value = self.view, value_of(self.view, planet)
        card = view.planets[planet]
        has_dock = bool(card.owner and of_kind(view.units_on(planet), UnitKind.SPACE_DOCK))

        worth = 2 + value.resources + value.influence * (1 if self.want(INFLUENCE) else 0.5) + 2 * has_dock
        reasons = [
            card.system == view.players[self.seat].home,
            card.artifact is not None or planet in view.buried,
            planet == MECATOL_REX and self.want(CAPITAL),
            is_home(view, card.system) and self.want(HOMES),
            has_dock and self.want(RAIDS),
            bool(card.owner and view.units_on(planet)) and self.want(INVASIONS),
        ]
        steps = [self.want(EXPANSION), value.specialty is not None and self.want(SPECIALTIES)]
        return worth + A_POINT * (sum(reasons) + sum(steps) / 3)

    def presence(self, system: Position) -> float:
        """What it is worth to have a ship there."""
        view = self.view
        homes = [view.players[seat].home for seat in view.others(self.seat)]
        reasons = [
            self.want(CORE) and (system == CENTRE or system in bordering(view, CENTRE)),
            self.want({"keeper_of_gates"}) and bool(wormholes_in(view, system)),
            self.want({"expansionist"}) and view.planets_in(system) == view.planets_in(system, self.seat),
            self.want({"threatening"}) and any(home in bordering(view, system) for home in homes),
            self.want({"blockader"}) and system in homes,
        ]
        return A_POINT * sum(reasons) / 2

    def technology(self, card: CardId) -> float:
        printed = self.view.box.technologies
        owned = Counter[Colour | None](printed[each].colour for each in self.view.players[self.seat].technologies)
        colour = printed[card].colour
        worth = 3 - 2 * FAVOURITES.index(card) / len(FAVOURITES) if card in FAVOURITES else 1
        if colour is None:
            return worth + 2

        worth += A_POINT * (self.want({"four_colours"}) and not owned[colour])
        worth += A_POINT / 2 * (self.want(PAIRS) and owned[colour] == 1)
        return worth + 2 * owned[colour] * self.want(ONE_COLOUR)
