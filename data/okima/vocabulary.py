"""The words in which the data files describe units, weapons and cards. The rules know these, and no component."""

from enum import StrEnum, auto


class Resource(StrEnum):
    MONEY = auto()
    FOOD = auto()
    RESEARCH = auto()
    CULTURE = auto()
    GROUND = "ground_capacity"
    SPACE = "space_capacity"


GOODS = (Resource.MONEY, Resource.FOOD, Resource.RESEARCH, Resource.CULTURE)
CAPACITIES = (Resource.GROUND, Resource.SPACE)


class ShipClass(StrEnum):
    LIGHT = auto()
    SUPPORT = auto()
    MAIN = auto()
    CAPITAL = auto()
    MEGA = auto()


RANK = {size: rank for rank, size in enumerate(ShipClass)}


class Calibre(StrEnum):
    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()
    COLOSSAL = auto()


class Family(StrEnum):
    """What a slot may ask of a weapon."""

    ENERGY = auto()
    PROJECTILE = auto()
    MISSILE = auto()
    FIGHTER = auto()
    BOMBER = auto()
    POINT_DEFENCE = auto()


class Mount(StrEnum):
    """Where an item goes on a blueprint."""

    WEAPON = auto()
    SHIELD = auto()
    ARMOUR = auto()
    COMPONENT = auto()


class Keyword(StrEnum):
    """`keywords.json` says what each does."""

    # Of ships.
    CIVIL = auto()
    SURVEYOR = auto()
    SETTLERS = auto()
    SMALL = auto()
    SWARM = auto()
    CLOSE = auto()
    EVASION = auto()
    HANGAR = auto()
    SHIPYARD = auto()
    STATION = auto()
    TRANSPORT = auto()
    SHIELD_LANDING = auto()
    SCOUT = auto()
    EMP = auto()
    REPAIR = auto()
    BOARDING = auto()
    STABILISERS = auto()
    UNTOUCHABLE = auto()
    REPULSION = auto()
    MASSIVE_BOMBARDMENT = auto()
    FREEBOOTER = auto()
    ROAD_BUILDING = auto()
    DEADLY = auto()

    # Of weapons.
    BOMBARDMENT = auto()
    EXPLOSIVE = auto()
    LIGHT = auto()
    MARKER = auto()
    POINT_DEFENCE = auto()
    FLEET_DEFENCE = auto()
    LINE = auto()
    FADING = auto()
    SLOWING = auto()
    AREA = auto()
    BROADSIDE = auto()
    HULL_BREAKER = auto()
    AUTO_HIT = auto()
    TRACKING = auto()
    UNERRING = auto()

    # Of protection and components.
    HEAVY = auto()
    RECHARGING = auto()
    ABSORBING = auto()
    REGENERATING = auto()
    AGENT = auto()
    DIPLOMAT = auto()
    POLICE = auto()
    SALVAGE = auto()
    E_WARFARE = auto()
    VETERAN = auto()
    MODULATOR = auto()
    HOLOGRAM = auto()
    COMMAND = auto()
    MAGAZINE = auto()
    MINES = auto()
    ROTATION = auto()
    ANALYSER = auto()
    SENSORS = auto()
    HEADQUARTERS = auto()
    SQUADRON = auto()
    JAMMER = auto()
    RAMP = auto()
    CLOAK = auto()
    DECOYS = auto()

    # Of ground units.
    VEHICLE = auto()
    AIRCRAFT = auto()
    FRONTLINE = auto()
    REAR = auto()
    REACH = auto()
    SCATTER = auto()
    RECON = auto()
    BARRAGE = auto()
    MENDING = auto()
    BULWARK = auto()
    FLAK = auto()


class Perk(StrEnum):
    """A lasting effect, with a number. `perks.json` says what each does."""

    CHEAP_WARSHIPS = auto()
    CHEAP_GROUND_UNITS = auto()
    CHEAP_TECHNOLOGIES = auto()
    CHEAP_COLONY_LEVELS = auto()
    CHEAP_ROUTES = auto()
    CHEAP_BUILDINGS = auto()
    CHEAP_EQUIPMENT = auto()
    CHEAP_INSTITUTIONS = auto()
    CHEAP_GOVERNMENTS = auto()
    CHEAP_ADVISER_LEVELS = auto()
    CHEAP_VOTES = auto()

    FREE_ACTION = auto()
    GOVERNMENT_ACTION = auto()
    TREATY_ACTION = auto()
    LAW_ACTION = auto()
    INSTITUTION_ACTION = auto()

    STATE_SIZE = auto()
    POLICY_LIMIT = auto()
    HUB_LIMIT = auto()
    NETWORK_LIMIT = auto()
    RESOURCE_LEVEL = auto()
    CAPACITY_LEVEL = auto()
    SENSOR_LEVEL = auto()

    POLICY_UPKEEP = auto()
    ADVISER_UPKEEP = auto()
    RESOURCE_UPKEEP = auto()
    CAPACITY_UPKEEP = auto()

    PLANET_ROUTES = auto()
    LIFELINES = auto()
    GATE_DRIVE = auto()
    ALL_GATES = auto()
    UNDERWORLD_RULE = auto()
    MINING = auto()
    RICH_BUILDINGS = auto()
    SYNERGY = auto()
    STRICT_POLICE = auto()
    CONNECTED_GROWTH = auto()
    WAR_PRODUCTION = auto()
    ASSEMBLY_LINES = auto()
    EXTRA_SLOTS = auto()
    SWIFT_GOVERNMENT = auto()
    ANY_RESOURCE = auto()
    ARMS_INDUSTRY = auto()
    DEEP_COVER = auto()
    CLEAN_SABOTAGE = auto()


POLITICAL_ACTIONS = (
    Perk.INSTITUTION_ACTION,
    Perk.LAW_ACTION,
    Perk.TREATY_ACTION,
    Perk.GOVERNMENT_ACTION,
    Perk.FREE_ACTION,
)


class Tally(StrEnum):
    """Something of a player's that a goal asks for or a card pays for. `tallies.json` words each."""

    COLONIES = auto()
    COLONY_LEVELS = auto()
    GROWN_COLONIES = auto()
    SETTLED_COLONIES = auto()
    CAPITALS = auto()
    CONNECTIONS = auto()
    TECHNOLOGIES = auto()
    FIELDS = auto()
    POLICIES = auto()
    ADVISERS = auto()
    PATRONAGE = auto()
    TREATIES = auto()
    GATES = auto()
    NETWORKS = auto()
    DEEP_NETWORKS = auto()
    ANOMALY_CARDS = auto()
    WARSHIP_HULL = auto()
    BIG_SHIPS = auto()
    MEGA_SHIPS = auto()
    HALF_FLEET_PRICE = auto()
    UNITS_AND_ITEMS = auto()
    BUILDING_LEVELS = auto()
    RESOURCE_UPGRADES = auto()
    CAPACITY_UPGRADES = auto()
    BUILT_CAPACITY = auto()
    CORE_UNITS = auto()
    CORE_CONTROL = auto()
    LEAD = auto()
    BATTLES_WON = auto()
    CAPTURES = auto()
    DELIVERIES = auto()
    OPERATIONS = auto()


class Group(StrEnum):
    """The units that a card boosts."""

    WARSHIPS = auto()
    LIGHT_WARSHIPS = auto()
    TRAVELLING_SHIPS = auto()
    RESEARCH_SHIPS = auto()
    GROUND_UNITS = auto()


class Site(StrEnum):
    """Where a bonus puts what it gives."""

    USUAL = auto()
    HOME = auto()
    COLONIES = auto()
    NETWORKS = auto()
    """Or colonies, as with watches."""
    WATCHES = auto()
    DEPOSITS = auto()
    OUTPOSTS = auto()
    """Systems with the player's colony or research ship."""
    CORE = auto()


class Stage(StrEnum):
    """The parts of the players' lists, in the order in which they are carried out."""

    CHOICES = auto()
    POLITICS = auto()
    FOUNDING = auto()
    PURCHASES = auto()
    MOVES = auto()
    PLANS = auto()


class Works(StrEnum):
    """The kinds of building."""

    RESOURCE = "resource_building"
    CAPACITY = "capacity_building"
    HUB = auto()
    FORTRESS = auto()
    SHIELD = "planetary_shield"
    MISSILE_BASE = auto()
    GUN = "anti_orbital_gun"
    ROUTE = "trade_route"
    GATE = auto()
    EMBASSY = auto()


class Pile(StrEnum):
    PLANET = "planet_deck"
    ASTEROID = "asteroid_deck"
    NEBULA = "nebula_deck"
    HAZARD = "hazard_deck"
    ANOMALY = "anomaly_deck"
    COLONY = "colony_deck"
    MARKET = "market_deck"
    ADVISER = "adviser_deck"
    LAW = "law_deck"
    TILE = "tile_bag"


class Terrain(StrEnum):
    """Of a square in a battle."""

    ROCKS = auto()
    CLOUDS = auto()
