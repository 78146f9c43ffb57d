"""The topics of the rules reference, by an id that is the same in every language."""

from enum import StrEnum, auto

from data.records import Record, read


class Rule(StrEnum):
    SETUP = auto()
    AGENDA_CARD = auto()
    AGENDA_PHASE = auto()
    ACTION_CARDS = auto()
    ACTION_PHASE = auto()
    ACTIVE_PLAYER = auto()
    ACTIVE_SYSTEM = auto()
    ADJACENCY = auto()
    ANOMALIES = auto()
    ATTACKER = auto()
    ATTACH = auto()
    ASTEROID_FIELD = auto()
    OBJECTIVE_CARDS = auto()
    UNIT_UPGRADES = auto()
    ELIMINATION = auto()
    MOVEMENT = auto()
    MOVE = auto()
    BLOCKADED = auto()
    GROUND_COMBAT = auto()
    GROUND_FORCES = auto()
    BOMBARDMENT = auto()
    DIPLOMACY = auto()
    INFLUENCE = auto()
    UNITS = auto()
    PRODUCING_UNITS = auto()
    INVASION = auto()
    EXHAUSTED = auto()
    ABILITIES = auto()
    FLEET_POOL = auto()
    LEADERSHIP = auto()
    STRUCTURES = auto()
    OPPONENT = auto()
    DEALS = auto()
    GRAVITY_RIFT = auto()
    TRADE = auto()
    TRADE_GOODS = auto()
    CUSTODIANS_TOKEN = auto()
    IMPERIAL = auto()
    INFANTRY_TOKENS = auto()
    CONSTRUCTION = auto()
    INITIATIVE_ORDER = auto()
    ANTI_FIGHTER_BARRAGE = auto()
    FIGHTER_TOKENS = auto()
    CAPACITY = auto()
    COMBAT = auto()
    COMMAND_SHEET = auto()
    COMMAND_TOKENS = auto()
    CONTROL = auto()
    COST = auto()
    WARFARE = auto()
    COMMODITIES = auto()
    COMPONENT_ACTION = auto()
    COMPONENT_LIMITATIONS = auto()
    MECATOL_REX = auto()
    MODIFIERS = auto()
    NEIGHBORS = auto()
    REINFORCEMENTS = auto()
    NEBULA = auto()
    PDS = auto()
    PLANETS = auto()
    PLANETARY_SHIELD = auto()
    POLITICS = auto()
    PRODUCTION = auto()
    SPACE_COMBAT = auto()
    SPACE_DOCK = auto()
    RESOURCES = auto()
    SUSTAIN_DAMAGE = auto()
    SHIPS = auto()
    VICTORY_POINTS = auto()
    READIED = auto()
    GAME_BOARD = auto()
    GAME_ROUND = auto()
    SPEAKER = auto()
    STATUS_PHASE = auto()
    STRATEGIC_ACTION = auto()
    STRATEGY_CARD = auto()
    STRATEGY_PHASE = auto()
    SUPERNOVA = auto()
    SYSTEM_TILES = auto()
    TACTICAL_ACTION = auto()
    TECHNOLOGY = auto()
    TECHNOLOGY_CARD = auto()
    TRANSACTIONS = auto()
    TRANSPORT = auto()
    DEFENDER = auto()
    PROMISSORY_NOTES = auto()
    REROLLS = auto()
    SPACE_CANNON = auto()
    WORMHOLES = auto()
    DESTROYED = auto()

    @property
    def number(self) -> int:
        """The topic's number in the German reference 1.2. Setup comes before the glossary and has 0."""
        return _TOPICS[self].number

    @property
    def heading(self) -> str:
        """The topic's English name."""
        return _TOPICS[self].name


class Topic(Record):
    id: Rule
    number: int
    name: str


_TOPICS = {topic.id: topic for topic in read(Topic, "ti4/topics.json")}
