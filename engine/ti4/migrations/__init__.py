"""How positions that earlier releases have stored become today's. A migration sees plain JSON, and imports no rule."""

from engine.core.formats import Formats
from engine.ti4.migrations.completed_steps import note_completed_steps
from engine.ti4.migrations.decks import gather_decks
from engine.ti4.migrations.editions import gather_edition
from engine.ti4.migrations.opening import list_chosen_technologies
from engine.ti4.migrations.orders import free_orders, free_orders_of_command
from engine.ti4.migrations.preparations import drop_empty_game
from engine.ti4.migrations.results import winner_to_result

FORMATS = Formats(
    {
        2: [
            note_completed_steps,
            gather_edition,
            winner_to_result,
            free_orders,
            gather_decks,
            list_chosen_technologies,
            drop_empty_game,
        ],
    },
    for_commands=[free_orders_of_command],
)
LOBBY_FORMATS = Formats({2: [gather_edition]})
"""Those of the options that a game was opened with."""
