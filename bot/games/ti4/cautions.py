"""Warnings that a draft or a deal would throw something away. They are made from the seat's own view."""

from collections.abc import Iterator
from dataclasses import replace

from data.ti4 import CardId, Phase
from engine.core.abilities.reaction_orders import PlayWhen
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.text import Text, _, _n
from engine.hexes import Position
from engine.ti4.deals import Offer
from engine.ti4.orders.claims import due_claims
from engine.ti4.orders.composing import battle_cards, reactions_held
from engine.ti4.orders.plans import VotePlan
from engine.ti4.orders.reactions import PassReactions
from engine.ti4.rules.action_phase import PASS
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.invasion import custodians_price
from engine.ti4.rules.objectives import compatible_claims, scorable_public, scorable_secret
from engine.ti4.rules.payment import Currency, available
from engine.ti4.rules.roles import is_cargo
from engine.ti4.rules.transactions import terms_of
from engine.ti4.state import MECATOL_REX, Game
from engine.ti4.topics import Topic


def cautions(present: Game, draft: Draft[Game]) -> Iterator[Text]:
    seat, after = draft.seat, draft.view
    if any(isinstance(order, PassReactions) for order in draft.orders or ()) and (held := passed_over(present, seat)):
        yield _("⚠ You hold {cards}. Under this order you are not asked when you could react.", cards=held)

    if seat not in present.players or present.phase is Phase.STATUS:
        # There the panel warns of an objective that is declined, and paying for one loses no other.
        return

    for objective in _forfeited(present, after, seat):
        yield _("⚠ You fulfil {card} now, and after this you would not.", card=objective)

    if (points := present.players[seat].points - after.players[seat].points) > 0:
        yield _n("⚠ This costs you {count} victory point.", "⚠ This costs you {count} victory points.", points)

    if any(question.topic == Topic.MOVE and answer for question, answer in draft.steps):
        lost = _without_capacity(present, after, seat)
        if lost:
            yield _n(
                "⚠ {count} of your units is left without capacity, and is lost.",
                "⚠ {count} of your units are left without capacity, and are lost.",
                lost,
            )

    if _flies_to_the_custodians(present, draft):
        price, influence = custodians_price(present, seat), available(present, seat, Currency.INFLUENCE)
        if influence < price:
            yield _(
                "⚠ You cannot land on {planet}: the custodians take {price} influence, and you can pay {influence}.",
                planet=MECATOL_REX,
                price=price,
                influence=influence,
            )

    if any(question.topic == Topic.VOTE for question, _answer in draft.steps):
        for offer in present.offers:
            if offer.voter == seat:
                yield _("⚠ Once you have voted or abstained, this lapses: {terms}.", terms=terms_of(offer))

    if _skips_claims(present, draft) and (claims := compatible_claims(after, seat)):
        yield _("⚠ You have not scored {cards} yet. `/score` or **Deals** does it.", cards=list(claims))


def cautions_on_offer(view: Game, offer: Offer) -> Iterator[Text]:
    """For the player to whom it is made. Commodities that change hands become trade goods."""
    seat, sheet = offer.partner, view.players[offer.partner]
    goods = sheet.trade_goods + offer.gives.trade_goods + offer.gives.commodities - offer.takes.trade_goods
    after = view.model_copy(update={"players": {**view.players, seat: replace(sheet, trade_goods=goods)}})

    for objective in _forfeited(view, after, seat) if goods >= 0 else ():
        yield _(
            "⚠ You fulfil {card} now, and after the deal with {player} you would not.",
            card=objective,
            player=offer.proposer,
        )

    if offer.takes.vote and VotePlan.given_by(view, seat):
        yield _("⚠ Your planned vote would be cast before you could accept. You can take it back under **Orders**.")


def passed_over(view: Game, seat: Seat) -> list[CardId]:
    """The cards that an order to pass would leave unplayed. Battles and orders to play a card are not affected."""
    spared = {*battle_cards(view, seat), *(order.card for order in PlayWhen.given_by(view, seat))}
    return [card for card in reactions_held(view, seat) if card not in spared]


def _readied(view: Game) -> Game:
    planets = {planet: replace(card, exhausted=False) for planet, card in view.planets.items()}
    return view.model_copy(update={"planets": planets})


def _forfeited(before: Game, after: Game, seat: Seat) -> list[CardId]:
    if before.phase is Phase.AGENDA:
        # Planets that vote are readied again before anything is scored.
        before, after = _readied(before), _readied(after)

    kept = {*scorable_public(after, seat), *scorable_secret(after, seat), *after.players[seat].scored}
    return [card for card in (*scorable_public(before, seat), *scorable_secret(before, seat)) if card not in kept]


def _without_capacity(before: Game, after: Game, seat: Seat) -> int:
    """A draft rolls no dice, so the fighters and infantry that are gone after a move had no berth."""
    gone = sum(is_cargo(before, unit) and unit.id not in after.units for unit in before.units_of(seat))
    systems = {unit.system for unit in after.units_of(seat)}
    return gone + sum(load_of(after, seat, after.units_in(system, seat)).stranded for system in systems)


def _flies_to_the_custodians(present: Game, draft: Draft[Game]) -> bool:
    """Whether it moves ships to Mecatol Rex while they are there, or is about to."""
    moves = [*(question for question, answer in draft.steps if answer), *filter(None, [draft.question])]
    return present.custodians_taken_by is None and any(
        question.topic == Topic.MOVE and MECATOL_REX in present.planets_in(Position(question.about[0]))
        for question in moves
    )


def _skips_claims(present: Game, draft: Draft[Game]) -> bool:
    """Whether it is the last chance to score, and could be confirmed before the panel has asked about that."""
    if draft.orders is not None or (draft.question and draft.question.topic == Topic.CLAIM):
        return False

    return _ends_turn(draft) or bool(draft.steps and not draft.plan and due_claims(present, draft.seat))


def _ends_turn(draft: Draft[Game]) -> bool:
    """Whether it does, or one more click could."""
    question = draft.question
    if question and (question.topic == Topic.END_TURN or (question.topic == Topic.ACTION and PASS in question.by_id)):
        return True

    return any(
        asked.topic == Topic.END_TURN or (asked.topic == Topic.ACTION and PASS in answer)
        for asked, answer in draft.steps
    )
