"""Captured units that go back in place of the price of new ones (rule 17.2b of reference 2.0)."""

from collections import Counter
from collections.abc import Callable, Mapping

from data.ti4 import Rule, UnitKind
from engine.core.procedure import Procedure
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.text import _
from engine.ti4.rules.payment import Currency
from engine.ti4.state import KeptUnit
from engine.ti4.topics import Topic


def ask_trade_ins(
    asker: Procedure,
    player: Seat,
    captives: list[KeptUnit],
    wanted: Mapping[UnitKind, int],
    price: Callable[[list[KeptUnit]], int],
    objection: Callable[[list[KeptUnit]], Refusal | None],
) -> list[KeptUnit]:
    """The suggestion is the fewest that make the order as cheap as it gets. A player's own pieces go back first."""
    alike: dict[str, list[KeptUnit]] = {}
    for unit in sorted(captives, key=lambda unit: unit.owner != player):
        if wanted.get(unit.kind):
            alike.setdefault(f"{unit.kind}/{unit.owner}", []).append(unit)

    def returned(chosen: Mapping[str, int]) -> list[KeptUnit]:
        return [unit for name, count in chosen.items() for unit in alike[name][:count]]

    def too_much(chosen: Mapping[str, int]) -> Refusal | None:
        if spare := Counter(unit.kind for unit in returned(chosen)) - Counter(wanted):
            kind = next(iter(spare))
            return Refusal(_("You produce only {units}.", units={kind.value: wanted[kind]}), Rule.CAPTURE)
        return None

    suggestion = Counter({name: len(units) for name, units in alike.items()})
    lowest = price(returned(suggestion))
    for name in reversed(list(suggestion.elements())):
        fewer = suggestion - Counter([name])
        if price(returned(fewer)) == lowest and not objection(returned(fewer)):
            suggestion = fewer

    question = Allocate(
        seat=player,
        topic=Topic.TRADE_IN,
        prompt=_("Return captured units in place of paying?"),
        rule=Rule.CAPTURE,
        options=[Option(name, name, most=min(len(units), wanted[units[0].kind])) for name, units in alike.items()],
        decline=None if objection([]) else _("Return none"),
        too_much=too_much,
        too_little=lambda chosen: objection(returned(chosen)),
        summary=lambda chosen: _("Pay {price}", price={Currency.RESOURCES.value: price(returned(chosen))}),
        suggestion=dict(suggestion),
    )
    return returned(asker.ask(question))
