"""The numbers of `numbers.toml`."""

import tomllib
from importlib.resources import files

from data.cards import CardId
from data.okima.components import Price
from data.records import Record


class Numbers(Record):
    actions_per_turn: int
    free_actions: int
    policy_limit: int
    policy_upkeep: int
    adviser_upkeep: int
    advisers_drawn: int
    advisers_on_display: int
    framing_price: int
    police_surcharge: int
    finding_value: int
    aid_per_point: int
    expedition_research: int
    cards_for_a_planet: int
    gift_price: int
    best_exchange_rate: int
    commissions: int
    conversion_price: int
    buy_off_percent: int
    vote_price: int
    abstentions_per_resource: int
    known_technology_discount: int
    home_space_capacity: int
    crisis_colonies: int
    crisis_points: int
    market_size: int
    militia: CardId
    fortified_militia: CardId
    militia_per_level: int
    income_per_vote: int
    shield_strength: int
    dangerous_route_factor: int
    bombardment_roll: int
    boarding_roll: int
    repair_charges: int
    largest_swarm: int
    road_price: int
    cloak_bonus: int
    goods_per_place: int
    first_contact_reward: int
    e_warfare_roll: int
    mines_laid: int
    mine_damage: int
    equipment_range: int
    network_limit: int
    pressure_needed: int
    smuggling_reward: int
    pip_price: int
    contraband_fine: int
    card_theft_price: int
    strongest_mine: int
    watch_limit: int
    watch_money_price: int
    home_points: int
    colonies_per_point: int
    adviser_points: int
    wonder_points: int
    goals_per_point: int
    patronage_culture: int
    colony_upkeep: int
    exchange_rate: int
    lowest_bid: int
    core_points: int
    points_to_win: int
    federation_points: int
    sovereign_points: int
    last_round: int
    home_level: int
    starting_stock: Price
    starting_ships: dict[CardId, int]
    home_tile: CardId
    home_planet: CardId
    neighbouring_planet: CardId
    core_tile: CardId
    state_size: int
    colony_level_prices: tuple[int, ...]
    developed_level: int
    developed_buildings: int
    adviser_level_prices: tuple[int, ...]
    wonder_stages: int
    truce_rounds: int
    most_weariness: int
    most_sanctions: int
    sanction_income: int
    battle_rounds: int
    first_retreat_round: int
    terrain_squares: int
    scattered_terrain: int
    damage_per_colony_level: int


_BY_SOURCE = tomllib.loads(files(__package__).joinpath("numbers.toml").read_text("utf-8"))
NUMBERS = Numbers.model_validate({name: value for table in _BY_SOURCE.values() for name, value in table.items()})
