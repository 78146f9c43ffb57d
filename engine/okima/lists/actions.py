"""Actions, and how one entry of a list is carried out.

An action is a function named as in `actions.json`. Up to its `yield` it only reads the game, asks for its particulars
and says what it costs; it yields the entry in words. Once that is paid, the rest changes the game. The same function
checks the entry on the player's view as it is composed, and carries it out on the game when its turn has come.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from data.cards import CardId
from data.okima.catalogue import ACTIONS
from data.okima.components import Price
from data.okima.vocabulary import CAPACITIES, Stage
from engine.core.question import Answer, Refusal, Seat
from engine.core.table import Unforeseeable
from engine.core.text import Text, _
from engine.okima.lists.deed import Consult, Deed, Possible, priced, probe
from engine.okima.rules.relations import partners
from engine.okima.state.empire import Grant, ListEntry
from engine.okima.state.politics import Pact
from engine.okima.state.table import Okima

Steps: TypeAlias = Iterator[Text]
Rule: TypeAlias = Callable[[Deed], Steps]

RULES: dict[CardId, Rule] = {}


def action(rule: Rule) -> Rule:
    RULES[ACTIONS[CardId(rule.__name__)].id] = rule
    return rule


def id_of(rule: Rule) -> CardId:
    return CardId(rule.__name__)


@dataclass(slots=True)
class Prepared:
    """A deed that is legal, and has changed nothing yet."""

    deed: Deed
    words: Text
    rest: Steps

    @property
    def line(self) -> Text:
        """As its player's list shows it."""
        if self.deed.grant:
            return _("{entry} (bonus of {source})", entry=self.words, source=self.deed.grant.source)

        is_free = not any(self.deed.price.values())
        return self.words if is_free else _("{entry} ({price})", entry=self.words, price=priced(self.deed.price))

    def entry(self, stage: Stage) -> ListEntry:
        deed = self.deed
        return ListEntry(deed.action.id, stage, deed.answers, self.line, deed.grant.key if deed.grant else None)

    def carry_out(self) -> None:
        """On a view it goes as far as can be foreseen."""
        deed = self.deed
        game, empire = deed.game, deed.empire
        if deed.grant:
            _use_grant(deed, deed.grant)
        else:
            _pay(deed, deed.price)
            if not deed.action.swift:
                empire.grants = [grant for grant in empire.grants if grant.waits]

        if deed.political:
            empire.actions[deed.political] -= 1

        empire.spent += deed.marks
        game.note(deed.action.id, *deed.action.needs)
        if not deed.action.secret:
            game.log(_("{player}: {entry}", player=deed.seat, entry=self.words))

        with suppress(Unforeseeable):
            next(self.rest, None)


def prepare(
    game: Okima,
    seat: Seat,
    action_id: CardId,
    *,
    given: Mapping[str, Answer] | None = None,
    consult: Consult | None = None,
    grant: Grant | None = None,
) -> Prepared:
    """Raises a `Refusal` if the action is not possible."""
    record, empire = ACTIONS[action_id], game.empires[seat]
    way = next(way for way in grant.bonus.ways if way.action == action_id) if grant else None
    deed = Deed(game=game, empire=empire, action=record, given=given or {}, consult=consult, grant=grant, way=way)
    if missing := [technology for technology in record.needs if technology not in empire.technologies]:
        deed.require(grant or record.by, _("It needs {technologies}.", technologies=missing))

    steps = RULES[action_id](deed)
    return Prepared(deed, next(steps), steps)


def obstacle(game: Okima, seat: Seat, action_id: CardId, grant: Grant | None = None) -> Refusal | None:
    """Why an action cannot even be begun."""
    try:
        prepare(game, seat, action_id, consult=probe, grant=grant)
    except Refusal as refusal:
        return refusal
    except Possible:
        pass

    return None


def usable_ways(game: Okima, seat: Seat, grant: Grant) -> list[CardId]:
    return [way.action for way in grant.bonus.ways if not obstacle(game, seat, way.action, grant)]


def due_grant(game: Okima, seat: Seat) -> Grant | None:
    """The bonus or choice that the player has to settle before anything else."""
    grants = game.empires[seat].grants
    return next((grant for grant in grants if not grant.waits and usable_ways(game, seat, grant)), None)


def waiver(grant: Grant, stage: Stage) -> ListEntry:
    return ListEntry(None, stage, {}, _("No further bonus of {source}", source=grant.source), grant.key)


def carry_out(game: Okima, seat: Seat, entry: ListEntry) -> None:
    """Raises a `Refusal`, and changes nothing, if the entry is no longer legal."""
    grants = game.empires[seat].grants
    grant = next((grant for grant in grants if grant.key == entry.grant and not grant.waits), None)
    if entry.action is None:
        if grant:
            grants.remove(grant)
    elif entry.grant and grant is None:
        raise Refusal(_("You do not get that bonus: only the first to research a technology does."), "research")
    else:
        prepare(game, seat, entry.action, given=entry.answers, grant=grant).carry_out()


def _use_grant(deed: Deed, grant: Grant) -> None:
    deed.game.note(grant.source)
    grant.used_on.append(deed.subject)
    grant.budget -= sum(amount for resource, amount in deed.price.items() if resource not in CAPACITIES)

    if deed.way and deed.way.ends_the_rest:
        deed.empire.grants = [other for other in deed.empire.grants if other.source != grant.source]
    elif len(grant.used_on) == grant.bonus.times:
        deed.empire.grants.remove(grant)


def _pay(deed: Deed, price: Price) -> None:
    for resource, amount in price.items():
        owed = amount - deed.empire.lose(resource, amount)
        for partner in partners(deed.game, deed.seat, Pact.ARMS) if owed else ():
            owed -= deed.game.empires[partner].lose(resource, owed)
