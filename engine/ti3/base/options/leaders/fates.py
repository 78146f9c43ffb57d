"""Leaders being killed, captured, rescued and set free."""

from enum import Enum, auto

from pydantic import Field

from data.ti3 import CardId, Rule
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _
from engine.ti3.rules.destruction import Destruction
from engine.ti3.rules.invasion import Invasion
from engine.ti3.rules.landings import Landings
from engine.ti3.rules.leaders import Homecoming, captives_of, kill, leaders_on, take_captive
from engine.ti3.rules.limits import Corrections
from engine.ti3.rules.rolls import Die, Throw
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.rules.status_phase import StatusDraw
from engine.ti3.rules.units import ids_of
from engine.ti3.sources import TableRule
from engine.ti3.state import Game, Leader, LeaderId
from engine.ti3.timing import order_of_play
from engine.ti3.topics import Topic

LEADERS = CardId("leaders")
KEEP, EXECUTE = "keep", "execute"
RESCUE = 9


class Fate(Enum):
    KILLED = auto()
    ESCAPES = auto()
    CAPTURED = auto()


IN_SPACE = 5 * [Fate.KILLED] + 3 * [Fate.ESCAPES] + 2 * [Fate.CAPTURED]
ON_A_PLANET = 5 * [Fate.CAPTURED] + 4 * [Fate.ESCAPES] + [Fate.KILLED]
"""For the faces from 1 to 10."""


def roll_fates(game: Game, leaders: list[Leader], table: list[Fate], enemy: Seat | None) -> list[Procedure]:
    escapes: list[Procedure] = []
    for leader in leaders:
        face = game.roll("leader", leader.owner)
        game.log(_("{face} is rolled for {leader}.", face=face, leader=leader.id))
        match table[face - 1]:
            case Fate.KILLED:
                kill(game, leader)
            case Fate.CAPTURED:
                take_captive(game, leader, enemy)
            case Fate.ESCAPES:
                leader.planet, leader.aboard = None, None
                escapes.append(Homecoming(leader=leader.id))

    return escapes


def hand_captive(game: Game, leader: Leader, receiver: Seat) -> Procedure | None:
    if receiver == leader.owner:
        return Homecoming(leader=leader.id)

    take_captive(game, leader, receiver)
    return None


class LeadersShipwrecked(TableRule):
    """Only in a space battle is there a chance."""

    card = LEADERS
    window = After(Destruction)
    precedes = True

    def applies(self, game: Game, destruction: Destruction) -> bool:
        return bool(self._aboard(game, destruction))

    @step
    def resolve(self, game: Game) -> Next:
        destruction, battle = game.within(Destruction), game.find(SpaceBattle)
        leaders = self._aboard(game, destruction)
        if battle and destruction.player in battle.sides and destruction.lost[0].system == battle.system:
            return roll_fates(game, leaders, IN_SPACE, battle.opponent_of(destruction.player))

        for leader in leaders:
            kill(game, leader)
        return None

    @staticmethod
    def _aboard(game: Game, destruction: Destruction) -> list[Leader]:
        return [leader for leader in game.leaders.values() if leader.aboard in ids_of(destruction.lost)]


class LeadersInvaded(TableRule):
    card = LEADERS
    window = After(Invasion)
    precedes = True

    def applies(self, game: Game, invasion: Invasion) -> bool:
        return bool(leaders_on(game, invasion.planet) or (invasion.defender and captives_of(game, invasion.defender)))

    @step
    def resolve(self, game: Game) -> Next:
        invasion = game.within(Invasion)
        if invasion.winner != invasion.attacker:
            for leader in leaders_on(game, invasion.planet, invasion.attacker):
                take_captive(game, leader, invasion.defender)
            return None

        beaten = [leader for leader in leaders_on(game, invasion.planet) if leader.owner != invasion.attacker]
        search = invasion.defender and SearchPrisons(player=invasion.attacker, jailer=invasion.defender)
        return [*roll_fates(game, beaten, ON_A_PLANET, invasion.attacker), search or None]


class SearchPrisons(Procedure):
    """After a successful invasion. With a player's last planet, all their captives are found."""

    player: Seat
    jailer: Seat

    @step
    def search(self, game: Game) -> Next:
        captives = captives_of(game, self.jailer)
        if not captives or not game.planets_of(self.jailer):
            return [hand_captive(game, leader, self.player) for leader in captives]

        game.log(_("{player} searches for captives.", player=self.player))
        return RescueRoll(player=self.player, purpose=LEADERS, jailer=self.jailer, dice=[Die(needs=RESCUE)])


class RescueRoll(Throw):
    jailer: Seat

    def outcome(self, game: Game) -> Next:
        return Rescue(player=self.player, jailer=self.jailer) if self.hits else None


class Rescue(Procedure):
    player: Seat
    jailer: Seat

    @step
    def rescue(self, game: Game) -> Next:
        captives = sorted(captives_of(game, self.jailer), key=lambda leader: leader.owner != self.player)
        question = Choose(
            seat=self.player,
            topic=Topic.CAPTIVE,
            prompt=_("Which captive have you found?"),
            rule=Rule.INVASION,
            options=named(leader.id for leader in captives),
        )
        return hand_captive(game, game.leaders[self.pick(question)], self.player)


class LeadersLeftAlone(TableRule):
    """Their troops are gone before any invasion, which thus has failed."""

    card = LEADERS
    window = After(Landings)
    precedes = True

    def applies(self, game: Game, landings: Landings) -> bool:
        return bool(self._stranded(game, landings))

    @step
    def resolve(self, game: Game) -> Next:
        for leader, host in self._stranded(game, game.within(Landings)):
            take_captive(game, leader, host)
        return None

    @staticmethod
    def _stranded(game: Game, landings: Landings) -> list[tuple[Leader, Seat | None]]:
        return [
            (leader, host)
            for planet in game.planets_in(landings.system)
            if (host := game.planets[planet].owner) != landings.player
            for leader in leaders_on(game, planet, landings.player)
        ]


class LeadersOutOfPlace(TableRule):
    card = LEADERS

    @modifies
    def put_right(self, game: Game, corrections: Corrections) -> None:
        """A planet that is lost in any other way than by invasion lets its leaders escape."""
        if game.find(Landings) or game.find(Invasion) or game.find(Destruction):
            return

        for leader in game.leaders.values():
            ship = game.units.get(leader.aboard) if leader.aboard else None
            if game.players[leader.owner].eliminated or (leader.aboard and not (ship and ship.owner == leader.owner)):
                corrections.due.append(LeaderDies(leader=leader.id))
            elif leader.planet and game.planets[leader.planet].owner != leader.owner:
                corrections.due.append(Homecoming(leader=leader.id, despite_blockade=True))
            elif leader.captor and game.players[leader.captor].eliminated:
                corrections.due.append(Homecoming(leader=leader.id))


class LeaderDies(Procedure):
    leader: LeaderId

    @step
    def die(self, game: Game) -> None:
        kill(game, game.leaders[self.leader])


class LeadersInCaptivity(TableRule):
    card = LEADERS
    window = After(StatusDraw)

    def applies(self, game: Game, _draw: StatusDraw) -> bool:
        return any(leader.captor for leader in game.leaders.values())

    @step
    def resolve(self, game: Game) -> Next:
        branches: dict[Seat, Procedure] = {
            seat: JudgeCaptives(player=seat, captives=[leader.id for leader in captives])
            for seat in order_of_play(game)
            if (captives := captives_of(game, seat))
        }
        return Together(branches=branches, occasion=_("Deciding on captives"))


class JudgeCaptives(Procedure):
    player: Seat
    captives: list[LeaderId]
    receivers: dict[LeaderId, Seat | None] = Field(default_factory=dict)
    """None for one who is executed."""

    @step
    def choose(self, game: Game) -> None:
        options: list[Option[Seat | None]] = [Option(KEEP, self.player, _("Keep")), Option(EXECUTE, None, _("Execute"))]
        options += [Option(seat, seat, _("Hand over to {player}", player=seat)) for seat in game.others(self.player)]
        self.receivers = {
            leader: self.pick(
                Choose(
                    seat=self.player,
                    topic=Topic.CAPTIVE,
                    about=(leader,),
                    prompt=_("What becomes of {leader}?", leader=leader),
                    rule=Rule.STATUS_PHASE,
                    options=options,
                )
            )
            for leader in self.captives
        }

    @step
    def carry_out(self, game: Game) -> Next:
        freed = []
        for name, receiver in self.receivers.items():
            if receiver is None:
                kill(game, game.leaders[name])
            elif receiver != self.player:
                freed.append(hand_captive(game, game.leaders[name], receiver))

        return freed
