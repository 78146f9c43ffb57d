"""Where leaders are, and what can become of them."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from data.ti3 import PLANETS, LeaderKind, PlanetId, Rule
from engine.core.procedure import Procedure, step
from engine.core.question import Allocate, Answer, Choose, Option, Refusal, Seat, named
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.rules.units import enemy_ships_in
from engine.ti3.state import NEUTRAL, Game, Leader, LeaderId
from engine.ti3.topics import Topic

Place = TypeVar("Place", bound=str)


def leaders_of(game: Game, player: Seat, kind: LeaderKind | None = None) -> list[Leader]:
    """Those who are free."""
    own = [leader for leader in game.leaders.values() if leader.owner == player and not leader.captor]
    return [leader for leader in own if kind in (None, leader.kind)]


def leaders_on(
    game: Game, planet: PlanetId, player: Seat | None = None, kind: LeaderKind | None = None
) -> list[Leader]:
    there = [leader for leader in game.leaders.values() if leader.planet == planet]
    return [leader for leader in there if player in (None, leader.owner) and kind in (None, leader.kind)]


def leaders_in_fleet(game: Game, system: Position, player: Seat, kind: LeaderKind | None = None) -> list[Leader]:
    return [leader for leader in leaders_of(game, player, kind) if leader.aboard and system_of(game, leader) == system]


def captives_of(game: Game, player: Seat) -> list[Leader]:
    return [leader for leader in game.leaders.values() if leader.captor == player]


def system_of(game: Game, leader: Leader) -> Position | None:
    if leader.planet:
        return game.planets[leader.planet].system

    return game.units[leader.aboard].system if leader.aboard and leader.aboard in game.units else None


def kill(game: Game, leader: Leader) -> None:
    del game.leaders[leader.id]
    game.log(_("{leader} is killed.", leader=leader.id))


def take_captive(game: Game, leader: Leader, captor: Seat | None) -> None:
    """Only a player takes prisoners."""
    if captor in (None, NEUTRAL):
        kill(game, leader)
        return

    leader.planet, leader.aboard, leader.captor = None, None, captor
    game.log(_("{leader} is a captive of {player}.", leader=leader.id, player=captor or NEUTRAL))


class Homecoming(Procedure):
    """A leader who has escaped or been freed goes to a planet of their owner that is not under blockade."""

    leader: LeaderId
    despite_blockade: bool = False

    @step
    def come_home(self, game: Game) -> None:
        leader = game.leaders[self.leader]
        planets = [
            planet
            for planet in game.planets_of(leader.owner)
            if not PLANETS[planet].trade_station
            and (self.despite_blockade or not enemy_ships_in(game, game.planets[planet].system, leader.owner))
        ]
        if not planets:
            kill(game, leader)
            return

        question = Choose(
            seat=leader.owner,
            topic=Topic.POST_LEADERS,
            about=(leader.kind,),
            prompt=_("Where does {leader} go?", leader=leader.id),
            rule=Rule.ABILITIES,
            options=named(sorted(planets, key=lambda planet: -len(game.units_on(planet)))),
        )
        planet = self.pick(question)
        leader.planet, leader.aboard, leader.captor = planet, None, None
        game.log(_("{leader} goes to {place}.", leader=leader.id, place=planet))


def ask_postings(
    asker: Procedure,
    player: Seat,
    choices: Mapping[LeaderId, Sequence[Place]],
    *,
    topic: Topic = Topic.POST_LEADERS,
    about: str | None = None,
    advised: Mapping[LeaderId, Place] | None = None,
    prompt: Text | None = None,
) -> dict[LeaderId, Place]:
    """At most one place for each leader. Whoever gets none stays where they are."""

    def twice(chosen: Mapping[tuple[LeaderId, Place], int]) -> Refusal | None:
        is_twice = len({leader for leader, _place in chosen}) < len(chosen)
        return Refusal(_("A leader can be in one place only."), Rule.ABILITIES) if is_twice else None

    suggestion: Answer = {f"{leader}/{place}": 1 for leader, place in (advised or {}).items()}
    question = Allocate(
        seat=player,
        topic=topic,
        about=(about,) if about else (),
        prompt=prompt or _("Where do your leaders go?"),
        rule=Rule.ABILITIES,
        options=[
            Option(f"{leader}/{place}", (leader, place), _("{unit} to {system}", unit=leader, system=place))
            for leader, places in choices.items()
            for place in places
        ],
        too_much=twice,
        decline=_("Leave it as it is"),
        suggestion=suggestion,
        incidental=not suggestion,
    )
    return dict(asker.ask(question).keys())
