"""What the questions of this game are about. `computer/answers.py` says for each how the computer answers it."""

from enum import auto

from engine.core.topics import BaseTopic


class Topic(BaseTopic):
    # Setting up
    TILE = auto()
    TILE_PLACE = auto()
    DRAFT_PICK = auto()
    DEPLOY = auto()

    # The strategy phase and the strategy cards
    STRATEGY_CARD = auto()
    TAKE_CARD = auto()
    GIVE_CARD = auto()
    BUY_TOKENS = auto()
    DIPLOMACY = auto()
    READY_PLANETS = auto()
    SPEAKER = auto()
    ARRANGE_AGENDAS = auto()
    BUILD = auto()
    INVITE = auto()
    DOCK = auto()

    # A turn
    ACTION = auto()
    END_TURN = auto()
    ACTIVATE = auto()
    MOVE_AHEAD = auto()
    MOVE = auto()
    ROUTE = auto()
    LOAD = auto()
    LAND = auto()
    NEXT_PLANET = auto()
    PRODUCE = auto()

    # Battles
    BATTLE = auto()
    BATTLE_CARDS = auto()
    SPACE_CANNON = auto()
    BOMBARD = auto()
    ANNOUNCE_RETREAT = auto()
    RETREAT = auto()
    EVACUATE = auto()
    REROLL = auto()
    ASSIGN_HITS = auto()

    # Units
    PLACE = auto()
    RECALL = auto()
    TRIM_FLEET = auto()
    GIVE_UP_PLACE = auto()
    GIVE_UP_UNITS = auto()

    # Tokens, cards and payments
    GAIN_TOKENS = auto()
    ARRANGE_TOKENS = auto()
    LIFT_TOKEN = auto()
    GIVE_UP_TOKEN = auto()
    DISCARD = auto()
    RESEARCH = auto()
    SPECIALTIES = auto()
    PAY = auto()

    # Objectives
    SCORE_PUBLIC = auto()
    SCORE_SECRET = auto()
    CLAIM = auto()
    RETURN_SECRET = auto()
    PAY_TOKENS = auto()

    # Agendas
    VOTE = auto()
    VOTES = auto()
    BREAK_TIE = auto()
    PREDICT = auto()

    # Deals
    GIVE = auto()
    TAKE = auto()
    GIVE_CARDS = auto()
    SHOW_TO = auto()
    SHOW_CARDS = auto()

    # What the rules settle unless a player wants to be asked, and what an admin's fix asks
    FINE_POINT = auto()
    FIX = auto()

    # Single cards and factions
    ASSIMILATOR = auto()
    BRIBE = auto()
    BUY_HITS = auto()
    DESTINATION = auto()
    DESTROY_SHIPS = auto()
    EXHAUST_PLANETS = auto()
    FREE_RESEARCH = auto()
    GARRISON = auto()
    JOIN_COMBAT = auto()
    LOOT = auto()
    NEGOTIATE = auto()
    OWN_PLANET = auto()
    RELOCATE = auto()
    REWARD = auto()
    SACRIFICE = auto()
    SAVE_SHIPS = auto()
    SETTLE = auto()
    SETTLER = auto()
    SHIFT_INFANTRY = auto()
    STEAL_CARD = auto()
    TAKE_TECHNOLOGY = auto()
    TRADE_IN = auto()
    VICTIM = auto()
    WORMHOLE = auto()
