"""What becomes of orders and confirmed answers when a game goes back. Whoever loses or regains one is told."""

from collections.abc import Mapping, Sequence

from engine.core.ahead import standing_answer
from engine.core.confirmed import in_a_row, labels_of
from engine.core.orders import Order
from engine.core.question import Seat
from engine.core.table import Table
from engine.core.text import Text, _
from engine.core.unplayed import unseal

OrdersBySeat = Mapping[Seat, Sequence[Order]]


def keep_everything(earlier: Table, present: Table) -> None:
    """After a player's own undo, which is to cost nobody anything."""
    given_before = earlier.orders
    lapsed_since = _take_over_orders(earlier, present)
    _settle_orders(earlier, lapsed_since, given_before, _("You have taken back the step that came before it."))

    for seat, plan in earlier.plans.items():
        if plan != present.plans.get(seat) and (labels := labels_of(plan)):
            earlier.tell(seat, _("What you had confirmed stands again: {answers}.", answers=in_a_row(labels)))


def keep_plans(earlier: Table, present: Table, seats: list[Seat]) -> None:
    """After an admin's undo, which may go anywhere. Only a plan checks for itself that it still means the same."""
    earlier.plans, earlier.sealed, earlier.briefed, earlier.now.entries = {}, {}, [], []
    if type(earlier) is not type(present):
        # Between a draft and its game even the seats are others.
        earlier.orders, earlier.lapsed = {}, {}
        unseal(earlier, seats, _set_back())
        return

    earlier.plans, earlier.sealed = dict(present.plans), dict(present.sealed)
    unseal(earlier, seats, _set_back())

    lapsed_since = _take_over_orders(earlier, present)
    for order in earlier.all_orders:
        if not order.is_plan:
            order.call_off(earlier, _set_back())

    _settle_orders(
        earlier,
        [order for order in lapsed_since if order.is_plan],
        {},
        _("An admin has set the game back to its very moment."),
    )


def _set_back() -> Text:
    return _("An admin has set the game back.")


def _take_over_orders(earlier: Table, present: Table) -> list[Order]:
    """Returns the orders that have run out or lost their ground by the steps that are undone."""
    lapsed_before = earlier.lapsed
    earlier.plans_filed = dict(present.plans_filed)
    earlier.orders = {seat: [*orders] for seat, orders in present.orders.items()}
    earlier.lapsed = {seat: [*orders] for seat, orders in present.lapsed.items()}
    return [o for seat, orders in present.lapsed.items() for o in orders if o not in lapsed_before.get(seat, ())]


def _settle_orders(game: Table, lapsed_since: list[Order], given_before: OrdersBySeat, undone: Text) -> None:
    """An order that was given later must not answer the question which the undo opens again: `undone` says so."""

    def is_newer(order: Order) -> bool:
        return order not in given_before.get(order.player, ())

    in_force = game.all_orders
    game.orders = {}
    game.run()

    for order in sorted([*in_force, *lapsed_since], key=is_newer):
        objection = _objection(game, order)
        if objection is None and is_newer(order) and _would_answer(game, order):
            objection = undone

        if objection is None:
            order.file(game)
            if order in lapsed_since:
                game.tell(order.player, _("An order stands again: {order}", order=order.account(game)))
        elif order in in_force:
            order.call_off(game, objection)


def _objection(game: Table, order: Order) -> Text | None:
    if order.has_ended(game) or order.is_premature(game):
        return _("The game has gone back to before you could give it.")

    return order.obstacle(game)


def _would_answer(game: Table, order: Order) -> bool:
    question = game.question_for(order.player)
    if question is None:
        return False

    trial = game.twin()
    order.model_copy(deep=True).file(trial)
    trial.run()
    asked = trial.question_for(order.player)
    return asked is None or order.decides(game, question.key) or standing_answer(trial, asked) is not None
