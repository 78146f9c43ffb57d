"""Agents, commanders and heroes: who has them, and when they unlock (rule 51 of reference 2.0)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from data.ti4 import Box, CardId, Printing, Rank
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import BaseWindow
from engine.core.procedure import FINISHED, Next, Procedure, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti4.abilities import Ability
from engine.ti4.state import Game
from engine.ti4.timing import Event

OBJECTIVES_FOR_A_HERO = 3

CONDITIONS: dict[Printing, Callable[[Game, Seat], tuple[int, int]]] = {}
"""For each commander who unlocks by how things stand: how far a player has got, and how far they have to."""


def deal_leaders(game: Game, player: Seat) -> None:
    """Agents begin unlocked (51.4)."""
    sheet = game.players[player]
    home = game.systems[sheet.home].number
    own = [game.box.leaders[card] for card in game.box.factions[player].leaders]
    dealt = [leader for leader in own if leader.home_tile in (None, home)]

    sheet.leaders = [leader.id for leader in dealt if leader.rank is Rank.AGENT]
    sheet.locked = [leader.id for leader in dealt if leader.rank is not Rank.AGENT]


def leaders_of(game: Game, player: Seat, rank: Rank) -> list[CardId]:
    """Those that are unlocked."""
    return [card for card in game.players[player].leaders if game.box.leaders[card].rank is rank]


def purged_leaders(game: Game, player: Seat) -> list[CardId]:
    return [card for card in game.box.factions[player].leaders if card in game.purged]


@dataclass
class Allies(Query):
    """The others whose commanders a player may use once they are unlocked. It has to follow from the `holdings`."""

    player: Seat
    allies: list[Seat]


def commanders_of(game: Game, player: Seat) -> list[CardId]:
    """A player's own, and those that they share (51.8). An ally shares no commander but their faction's."""
    allies = dict.fromkeys(settle(game, Allies(player, [])).allies)
    shared = [
        card
        for ally in allies
        for card in leaders_of(game, ally, Rank.COMMANDER)
        if game.box.leaders[card].faction == ally != player
    ]
    return [*leaders_of(game, player, Rank.COMMANDER), *shared]


def commander_of(box: Box, faction: Seat) -> CardId:
    return next(card for card in box.factions[faction].leaders if box.leaders[card].rank is Rank.COMMANDER)


def unlock_progress(game: Game, player: Seat, card: CardId) -> tuple[int, int] | None:
    """None for a leader whom a deed unlocks."""
    leader = game.box.leaders[card]
    if leader.rank is Rank.HERO:
        return len(game.players[player].scored), OBJECTIVES_FOR_A_HERO

    condition = CONDITIONS.get(leader.printing)
    return condition(game, player) if condition else None


def due_to_unlock(game: Game) -> Iterator["UnlockLeader"]:
    if not any(player.locked for player in game.players.values()) or _is_half_done(game):
        return

    for seat in game.seats:
        for card in game.players[seat].locked:
            progress = unlock_progress(game, seat, card)
            if progress and progress[0] >= progress[1]:
                yield UnlockLeader(player=seat, leader=card)


def _is_half_done(game: Game) -> bool:
    """No condition is met in the middle of an effect (51.6c), nor in time to answer the event that has met it."""
    if isinstance(game.stack[-2], BaseWindow):
        return True

    return any(
        running.at != FINISHED
        for running in game.stack
        if isinstance(running, Ability) or (isinstance(running, Event) and running.is_one_effect)
    )


class UnlockLeader(Procedure):
    player: Seat
    leader: Public[CardId]

    @step
    def turn_over(self, game: Game) -> Next:
        sheet = game.players[self.player]
        sheet.locked.remove(self.leader)
        sheet.leaders.append(self.leader)

        game.log(_("{player} unlocks {card}.", player=self.player, card=self.leader), cards=[self.leader])
        return None


class AgentExhausted(Event):
    """Comes once the agent's ability has been resolved."""

    player: Seat
    card: Public[CardId]

    def occasion(self, timing: Timing) -> Text:
        return _("{player} has exhausted {card}", player=self.player, card=self.card)
