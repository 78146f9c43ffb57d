"""Each change that would strand something stored, as the failing test words it, with its migration."""

from engine.ti4.migrations.decks import gather_decks
from engine.ti4.migrations.editions import gather_edition
from engine.ti4.migrations.opening import list_chosen_technologies
from engine.ti4.migrations.orders import free_orders
from engine.ti4.migrations.preparations import UNUSED, drop_empty_game
from engine.ti4.migrations.results import winner_to_result

ORDERS_OF_FORMAT_1 = """
    AboutCard BattleOrders Countermand FollowPlan GroundedPlan Habit HoldBarrage Order PassReactions PassTurn
    Plan PlayWhen RankedPicks Ranking SitOut Stance StopFor TurnPlan VotePlan
"""

RENAMED = {"MiltyDraft": "Milty", "Chronicle": "PublicRecord"}

MIGRATED = {
    "fields of OpeningChoices: technology is gone": list_chosen_technologies,
    **{f"steps of {order} is gone": free_orders for order in ORDERS_OF_FORMAT_1.split()},
    **{f"fields of {saved}: winner is gone": winner_to_result for saved in ("Game", "Building", "Milty")},
    **{
        f"fields of {saved}: {deck} is gone": gather_decks
        for saved in ("Game", "Building", "Milty")
        for deck in ("objective_decks", "secret_deck", "action_deck", "agenda_deck")
    },
    "fields of Deck: name is new and has no default": gather_decks,
    **{
        f"fields of {saved}: {change}": gather_edition
        for saved in ("Game", "Building", "Milty", "Options")
        for change in ("goal is gone", "revised_diplomacy is gone", "edition is new and has no default")
    },
    **{
        f"fields of {saved}: {field} is gone": drop_empty_game
        for saved, kind in (("Building", "tiles"), ("Milty", "milty"))
        for field in UNUSED[kind]
        if field != "decks"
    },
}
