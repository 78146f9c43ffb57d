"""Format 1 saved an order as a procedure without steps."""

from engine.core.formats import Json

OF_A_PROCEDURE = ("at", "queue", "replies", "asking")


def free_orders(position: Json) -> None:
    for orders in position["orders"].values():
        _free(orders)


def free_orders_of_command(command: Json) -> None:
    _free([order for order in command.get("orders") or () if "procedure" in order])


def _free(orders: list[Json]) -> None:
    for order in orders:
        order["order"] = order.pop("procedure")
        for field in OF_A_PROCEDURE:
            del order[field]
