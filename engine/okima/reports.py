"""A position in words, for panels, pictures and the web table alike. All of it is read from a view."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from data.okima.catalogue import BLUEPRINTS, GOVERNMENTS, INVESTORS
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import GOODS, Stage
from engine.core.question import Seat
from engine.core.text import Text, Value, _
from engine.hexes import Position
from engine.okima.descriptions import amounts, demand_in_words, in_a_line, sheet_lines
from engine.okima.lists.composing import list_in_hand
from engine.okima.lists.forecast import Forecast
from engine.okima.rules.buildings import described
from engine.okima.rules.galaxy import blockades
from engine.okima.rules.income import income, signed, state_size
from engine.okima.rules.laws import bill_in_words
from engine.okima.rules.losses import slots
from engine.okima.rules.perks import design_sheet
from engine.okima.rules.plans import plan_in_words
from engine.okima.rules.scoring import merits, points
from engine.okima.rules.treaties import treaty_in_words
from engine.okima.rules.war import goals_in_words
from engine.okima.state.empire import Sighting
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Unit


@dataclass(frozen=True)
class Chapter:
    heading: Text
    lines: list[Text]


def forecast_of(view: Okima, seat: Seat, last: Stage = Stage.PLANS) -> Forecast | None:
    """Of the list that the seat has in hand."""
    held = list_in_hand(view, seat)
    return Forecast.of(view, seat, held.entries).through(last) if held else None


def labelled(label: Text | str, content: Value) -> Text:
    return _("{action}: {prompt}", action=label, prompt=content)


def counted(units: Iterable[Unit]) -> dict[str, int]:
    return dict(Counter(f"{unit.design}/{unit.cargo}" if unit.cargo else str(unit.design) for unit in units))


def stock_in_words(view: Okima, seat: Seat) -> list[Text]:
    empire = view.empires[seat]
    actions = {kind: count for kind, count in empire.actions.items() if count}
    stock = [_("{amount} {resource}", amount=count, resource=thing) for thing, count in amounts(empire.stock).items()]
    return [*stock, *([_("{thing}", thing=amounts(actions))] if actions else [])]


def system_facts(view: Okima, seat: Seat | None, at: Position) -> Iterator[Text]:
    system = view.systems.get(at)
    if system is None:
        peeks = [peek.tile for peek in view.empires[seat].peeks if peek.at == at] if seat else []
        yield _("Your sensors show {tile} in {system}.", tile=peeks[0], system=at) if peeks else _("Unexplored")
        return

    yield _("{thing}", thing=system.planet or system.tile)
    if colony := view.colonies.get(at):
        free = slots(view, colony) - len(colony.buildings)
        yield _(
            "Colony of {player}, level {level}, free slots: {count}",
            player=colony.owner,
            level=colony.level,
            count=free,
        )
        yield from (described(each.kind, each.level, each.resource) for each in colony.buildings)
        if colony.event:
            yield _("{thing}", thing=colony.event)
        if colony.wonder:
            yield _("{wonder}, stage {stage}", wonder=colony.wonder, stage=colony.wonder_stage)
        if colony.pips:
            yield _("Smugglers' pips: {count}", count=colony.pips)

    yield from (labelled(each.owner, [str(each.kind)]) for each in view.structures if each.at == at)
    yield from (_("A mine of {player}", player=mine.owner) for mine in view.mines if mine.at == at)
    yield from _presence(view, at)
    if blockader := blockades(view).get(at):
        yield _("{system} is under blockade by {player}.", system=at, player=blockader)


def _presence(view: Okima, at: Position) -> Iterator[Text]:
    for seat in (NEUTRAL, *view.empires):
        if units := view.units_at(seat, at):
            yield labelled(seat, counted(units))
        if seat in view.fleets.get(at, ()) and not view.fleet(seat, at):
            hull = view.announced.get(at, {}).get(seat)
            yield (
                _("A fleet of {player}, with {count} hull points", player=seat, count=hull)
                if hull
                else _("A fleet of {player}", player=seat)
            )

    for seat, empire in view.empires.items():
        if at in empire.networks:
            yield _("Network of {player}, level {level}", player=seat, level=empire.networks[at])
        if at in empire.watches:
            yield _("Watch of {player}, level {level}", player=seat, level=empire.watches[at])


def public_sheet(view: Okima, seat: Seat) -> list[Chapter]:
    empire = view.empires[seat]
    scored = [labelled(str(merit), _("{thing}", thing=count)) for merit, count in merits(view, seat).items() if count]
    state = [_("Colonies: {count} of {most}", count=len(view.colonies_of(seat)), most=state_size(view, seat))]
    if empire.government:
        state.append(labelled(_("Government"), [empire.government, *empire.policies]))
        goals = GOVERNMENTS[empire.government].goals
        if unmet := [demand_in_words(goal) for goal in goals if f"{goal.tally}/{goal.count}" not in empire.goals]:
            state.append(_("Goals: {goals}", goals=in_a_line(unmet)))
    if empire.adviser:
        state.append(labelled(_("Advisers"), [*map(str, empire.adviser)]))
    if empire.sanctions:
        state.append(_("The sanctions on {player} are now at level {level}.", player=seat, level=empire.sanctions))
    if empire.crisis:
        state.append(labelled(_("Crisis"), [str(empire.crisis)]))
    if empire.technologies:
        state.append(labelled(_("Technologies"), [*map(str, empire.technologies)]))

    score = _("Points: {count} of {most}", count=points(view, seat), most=NUMBERS.points_to_win)
    return [Chapter(score, [in_a_line(scored)] if scored else []), Chapter(_("State"), state)]


def private_sheet(view: Okima, seat: Seat) -> list[Chapter]:
    empire = view.empires[seat]
    earned = income(view, seat)
    means = [
        in_a_line(stock_in_words(view, seat)),
        _("Income: {amounts}", amounts=signed({good: earned[good] for good in GOODS})),
    ]
    places = sorted({unit.at for unit in empire.units})
    plans = [labelled(at, plan_in_words(plan)) for at, plan in empire.fleet_plans.items()]
    in_use = [design for design in BLUEPRINTS if any(ship.design == design for ship in empire.ships)]
    blueprints = [labelled(design, in_a_line([*sheet_lines(design_sheet(view, seat, design))])) for design in in_use]
    if idle := [design for design in empire.blueprints if design not in in_use]:
        blueprints.append(_("Without ships: {designs}. `/design` shows them.", designs=idle))
    cards = [
        *(held.card for held in empire.hand),
        *empire.adviser_hand,
        *empire.bills,
        *["spare_planet"] * empire.spare_planets,
    ]

    chapters = [
        Chapter(_("Stock"), means),
        Chapter(_("Units"), [labelled(at, counted(view.units_at(seat, at))) for at in places]),
        Chapter(
            _("Blueprints"),
            blueprints,
        ),
        Chapter(
            _("Battle plans"), [labelled("all_fleets", plan_in_words(empire.plan)), *plans] if empire.warships else []
        ),
        Chapter(_("Hand"), [_("{thing}", thing=cards)] if cards else []),
        *map(_sighting, empire.sightings),
    ]
    return [chapter for chapter in chapters if chapter.lines]


def _sighting(sighting: Sighting) -> Chapter:
    places = sorted({at for _design, at in sighting.units})
    lines = [
        labelled(at, dict(Counter(str(design) for design, place in sighting.units if place == at))) for at in places
    ]
    lines += [labelled(design, [*map(str, items)]) for design, items in sighting.blueprints]
    heading = _("Forces of {player} in round {round}", player=sighting.seat, round=sighting.round)
    return Chapter(heading, lines or [_("nothing")])


def galactic_affairs(view: Okima) -> list[Chapter]:
    wars = [
        _(
            "{player} against {other}, for {goals}. Weariness {first} and {second}",
            player=war.attackers.seats,
            other=war.defenders.seats,
            goals=goals_in_words(war.goals),
            first=war.attackers.weariness,
            second=war.defenders.weariness,
        )
        for war in view.wars
    ]
    wars += [
        _("{player} has a ground for war against {other}.", player=each.holder, other=each.against)
        for each in view.grounds
    ]
    wars += [
        _("Truce of {players} until round {round}", players=each.parties, round=each.until) for each in view.truces
    ]
    chapters = [
        Chapter(_("War and peace"), list({repr(line): line for line in wars}.values())),
        Chapter(_("Treaties"), [*map(treaty_in_words, view.treaties)]),
        Chapter(_("Laws"), [_("{thing}", thing=[*view.laws])] if view.laws else []),
        Chapter(_("Bills"), [*map(bill_in_words, view.bills)]),
        Chapter(_("Black market"), [_("{thing}", thing=view.market)] if view.market else []),
        Chapter(_("Advisers"), [_("{thing}", thing=view.advisers_on_display)] if view.advisers_on_display else []),
        Chapter(_("Investors"), list(_open_races(view))),
    ]
    return [chapter for chapter in chapters if chapter.lines]


def _open_races(view: Okima) -> Iterator[Text]:
    for investor in INVESTORS.values():
        races = (
            []
            if investor.id in view.requests_met
            else [_("Request: {demand}", demand=demand_in_words(investor.request))]
        )
        if all(investor.id not in empire.milestones for empire in view.empires.values()):
            races.append(_("Milestone: {demand}", demand=demand_in_words(investor.milestone)))
        if races:
            yield labelled(investor.id, in_a_line(races))
