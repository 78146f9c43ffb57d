"""Fixes to the laws in force."""

from collections.abc import Sequence

from data.ti4 import CardId, Elect, PlanetId, Rule
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.ti4.rules.agenda_cards import outcomes
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.laws import repeal
from engine.ti4.state import Game, Law


def enactable(game: Game) -> list[CardId]:
    return [card for card, agenda in game.box.agendas.items() if agenda.is_law]


def electable(game: Game, card: CardId) -> Sequence[str]:
    """The players, planets or objectives that a law can belong to. Empty if it is for everyone."""
    return [] if game.box.agendas[card].elect is Elect.FOR_AGAINST else outcomes(game, card)


def enact(game: Game, card: CardId, elected: str | None) -> None:
    """Put a law in play, or move it. What it does once, as it is voted in, is not done."""
    _require_at_rest(game, card)
    elect = game.box.agendas[card].elect
    if elect is not Elect.FOR_AGAINST and elected not in electable(game, card):
        raise Refusal(_("Say whom or what {card} has elected.", card=card), Rule.AGENDA_CARD)

    repeal(game, card)
    deck = game.agenda_deck
    (deck.discards if card in deck.discards else deck.cards).remove(card)

    law = Law(card=card)
    if elected and elect is Elect.PLAYER:
        law.owner = Seat(elected)
    elif elected and elect is Elect.SCORED_SECRET:
        law.objective = CardId(elected)
        game.objectives.append(law.objective)
        game.retired_objectives = [other for other in game.retired_objectives if other != elected]
    elif elected:
        law.planet = PlanetId(elected)

    game.laws.append(law)
    game.log(_("{card} is now law.", card=card), cards=[card])
    if elected:
        game.log(_("The outcome of {card} is: {outcome}.", card=card, outcome=elected))


def strike(game: Game, card: CardId) -> None:
    _require_at_rest(game, card)
    _in_force(game, card)
    repeal(game, card)


def turn_law(game: Game, card: CardId, *, exhausted: bool) -> None:
    _in_force(game, card).exhausted = exhausted
    game.log(_("{card} is exhausted.", card=card) if exhausted else _("{card} is readied.", card=card))


def _in_force(game: Game, card: CardId) -> Law:
    law = game.law(card)
    if law is None:
        raise Refusal(_("{card} is not in force.", card=card))

    return law


def _require_at_rest(game: Game, card: CardId) -> None:
    # For every law alike, or the refusal would say which cards are being looked at.
    if any(sheet.looking_at for sheet in game.players.values()):
        raise Refusal(_("Someone is looking at the agenda deck. Laws can be fixed once they have finished."))

    if any(isinstance(running, Debate) and running.card == card for running in game.stack):
        raise Refusal(_("{card} is being debated. It can be fixed once that is over.", card=card))
