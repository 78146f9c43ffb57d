"""What `/odds` answers: for two typed sides, for a system of a game, or for the attack at hand."""

from bot.games.ti4.odds.sides import likely_place
from bot.games.ti4.odds.words import prospects, provisos
from bot.games.ti4.typing.menu import GalaxyMenu
from bot.odds.words import outcomes
from bot.typing.answers import read_answer
from data.ti4 import Rule
from engine.core.edition import Edition
from engine.core.odds import Place
from engine.core.question import Choose, Refusal, Seat, named
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.hexes import Position
from engine.ti4.odds.attacks import battles_ahead, battles_for, is_yet_to_move
from engine.ti4.odds.battle import Battle
from engine.ti4.odds.forecast import forecasts
from engine.ti4.odds.staging import Side, stage
from engine.ti4.rules.units import count_kinds
from engine.ti4.state import Game, Unit

TACTICS = _("-# Nobody plays a card, spends anything or retreats. Damage is sustained first, then the cheapest go.")
PLACES = {
    Place.SPACE: _("In space"),
    Place.GROUND: _("On the ground, once all have landed"),
    Place.BOTH: _("In space and then on the ground"),
}


def between(attacker: Side, defender: Side, place: Place | None, edition: Edition, *, nebula: bool) -> list[Text]:
    places = [place or likely_place(defender)]
    if not place and defender.has_ships and attacker.has_troops and defender.has_troops and not nebula:
        places.append(Place.BOTH)

    battles = [stage(attacker, defender, where, nebula=nebula, edition=edition) for where in places]
    lines = [
        _("- {place}: {outcomes}", place=PLACES[where], outcomes=outcomes(odds))
        for where, odds in zip(places, forecasts(battles), strict=True)
    ]
    return [_("{attacker}\nagainst {defender}", attacker=_typed(attacker), defender=_typed(defender)), *lines, TACTICS]


def _typed(side: Side) -> Text:
    units = _("**{units}**", units={kind.value: count for kind, count in side.units.items()})
    damaged = {kind.value: count for kind, count in side.damaged.items() if count}
    details: list[str | Text] = [*filter(None, [side.faction]), *side.technologies, *side.leaders, *side.relics]
    if damaged:
        details.append(_("{units} damaged", units=damaged))

    return _("{units} ({details})", units=units, details=details) if details else units


def at_hand(view: Game, seat: Seat | None) -> list[Text]:
    """The attack that is going on, or that the player has begun by activating a system."""
    if battles := battles_ahead(view):
        return _report(battles, provisos(view))

    if seat and seat == view.active_player and view.active_system and is_yet_to_move(view):
        return _against(view, seat, view.active_system, None)

    raise Refusal(_("No battle is at hand. Name a `system`, or an `attacker` and a `defender`, as in “2 dn, 3 ff”."))


def for_system(view: Game, drafted: Game, seat: Seat, system: str, fleet: Side | None) -> list[Text]:
    """A player's chances in a system, with a fleet that they name or else with what can get there."""
    anywhere = Choose(
        seat=seat,
        topic=CoreTopic.TARGET,
        prompt=_("Name a system"),
        rule=Rule.SYSTEM_TILES,
        options=named(view.systems),
    )
    position = Position(next(iter(read_answer(system, GalaxyMenu(anywhere, view)))))
    if position != drafted.active_system:
        return _against(view, seat, position, fleet)

    if not fleet and battles_ahead(drafted):
        return at_hand(drafted, seat)

    return _against(drafted, seat, position, fleet)


def _against(view: Game, seat: Seat, system: Position, fleet: Side | None) -> list[Text]:
    if battles := battles_for(view, seat, system, fleet):
        return _report(battles, [] if fleet else [_("-# With all that the panel would suggest moving there.")])

    if all(unit.owner == seat for unit in view.units_in(system)):
        raise Refusal(_("There is nobody to fight in {system}.", system=system))

    reason = _("That fleet would fight no battle in {system}.", system=system)
    none = _("Nothing of yours would come to a battle in {system}. Try a fleet as the `attacker`.", system=system)
    raise Refusal(reason if fleet else none)


def _report(battles: list[Battle], notes: list[Text]) -> list[Text]:
    first = battles[0]
    present: dict[Seat, list[Unit]] = {first.attacker: []}
    for unit in first.game.units_in(first.system):
        present.setdefault(unit.owner, []).append(unit)

    forces = [_("{player}: {units}", player=seat, units=count_kinds(units)) for seat, units in present.items() if units]
    return [_("**Odds in {system}**", system=first.system), *forces, *prospects(battles), *notes, TACTICS]
