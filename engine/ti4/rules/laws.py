"""The laws in play (rule 1)."""

from dataclasses import dataclass

from data.ti4 import CardId
from engine.core.abilities.queries import Permission, settle
from engine.core.text import _
from engine.ti4.rules.victory import lose_point
from engine.ti4.state import Game


@dataclass
class KeepsPoint(Permission):
    """Whether the owner of a law keeps its point when it is discarded."""

    law: CardId


@dataclass
class LawsHold(Permission):
    """Otherwise every law is blank. It has to follow from the `holdings` and the kinds of lasting effect."""


def is_blanked(game: Game, objective: CardId) -> bool:
    """Whether an objective is public only by a law, and that law is blank for now."""
    return any(law.objective == objective for law in game.laws) and not settle(game, LawsHold())


def repeal(game: Game, card: CardId) -> None:
    """Discard a law. Points that it gave are kept (68.6)."""
    law = game.law(card)
    if law is None:
        return

    keeps_point = settle(game, KeepsPoint(card))
    game.laws.remove(law)
    game.agenda_deck.discards.append(card)
    game.log(_("{card} is no longer in force.", card=card))
    if law.owner and not keeps_point:
        lose_point(game, law.owner)

    if law.objective in game.objectives:
        game.objectives.remove(law.objective)
        game.retired_objectives.append(law.objective)
