"""Victory points, the end of the game, and elimination."""

from dataclasses import dataclass

from data.ti3 import CardId, Pool
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.core.result import Result
from engine.core.text import _, _n
from engine.core.visibility import Public
from engine.ti3.rules.action_cards import discard
from engine.ti3.state import Game
from engine.ti3.timing import Event


@dataclass
class Goal(Query):
    points: int = 10


@dataclass
class MayGainPoints(Permission):
    player: Seat


def goal_of(game: Game) -> int:
    return settle(game, Goal()).points


def win(game: Game, player: Seat) -> None:
    game.result = Result((player,))
    game.log(game.result.headline)


def end_on_points(game: Game) -> None:
    """Ties go by objectives, then planets, then unused command counters, then all on the race sheet."""

    def standing(seat: Seat) -> tuple[int, ...]:
        player = game.players[seat]
        counters = sum(player.counters.values())
        unused = counters - player.counters[Pool.FLEET]
        objectives = len(player.scored) + list(game.special_objectives.values()).count(seat)
        return player.points, objectives, len(game.planets_of(seat)), unused, counters

    best = max(map(standing, game.seats))
    leaders = tuple(seat for seat in game.seats if standing(seat) == best)
    game.result = Result(leaders if len(leaders) == 1 else (), on_points=False)
    game.log(game.result.headline)


def artifacts_found(game: Game) -> list[CardId]:
    return [card.artifact for card in game.planets.values() if card.artifact]


class ChangePoints(Event):
    """Whoever reaches the goal wins at once. Nobody falls below the number of their artifacts."""

    player: Seat
    points: int
    card: Public[CardId]

    @step
    def change(self, game: Game) -> None:
        player = game.players[self.player]
        artifacts = sum(game.special_objectives.get(card) == self.player for card in artifacts_found(game))
        change = max(self.points, min(0, artifacts - player.points))
        if not change:
            return

        if change > 0 and not settle(game, MayGainPoints(self.player)):
            game.log(_("{player} cannot gain victory points now.", player=self.player))
            return

        player.points += change
        points = _n("{count} victory point", "{count} victory points", abs(change))
        if change > 0:
            news = _("{player} scores {points} ({card})", player=self.player, points=points, card=self.card)
        else:
            news = _("{player} loses {points} ({card})", player=self.player, points=points, card=self.card)
        game.log(_("{news}, and has {total}.", news=news, total=player.points))

        if player.points >= goal_of(game):
            win(game, self.player)


class PassObjective(Procedure):
    """A special objective changes hands, and its point with it."""

    card: Public[CardId]
    receiver: Seat | None

    @step
    def hand_over(self, game: Game) -> Next:
        holder, points = game.special_objectives.get(self.card), game.box.objectives[self.card].points
        if holder == self.receiver:
            return None

        game.special_objectives.pop(self.card, None)
        if self.receiver and settle(game, MayGainPoints(self.receiver)):
            game.special_objectives[self.card] = self.receiver

        changes = ((holder, -points), (self.receiver, points))
        return [ChangePoints(player=seat, points=change, card=self.card) for seat, change in changes if seat]


class Elimination(Procedure):
    """Of a player with neither planets nor units."""

    player: Seat

    @step
    def leave_the_game(self, game: Game) -> None:
        game.reveal()
        player = game.players[self.player]
        game.log(_("{player} is eliminated.", player=self.player))
        discard(game, self.player, player.action_cards)
        game.political_deck.discards += player.political_cards

        player.eliminated, player.trade_goods = True, 0
        player.political_cards, player.political_cards_spent, player.strategy_cards = [], 0, []
        game.agreements = [agreement for agreement in game.agreements if self.player not in agreement.contracts]
        for system in game.systems.values():
            system.counters = [seat for seat in system.counters if seat != self.player]

        if len(game.seats) == 1:
            end_on_points(game)
        elif game.speaker == self.player:
            game.speaker = game.others(self.player)[0]
            game.log(_("{player} is the speaker.", player=game.speaker))
