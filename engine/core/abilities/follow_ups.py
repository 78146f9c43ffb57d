"""What stored effects do when their moment has come."""

from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.precedence import in_usual_order, is_entangled, obvious_first
from engine.core.abilities.table import AbilityTable
from engine.core.procedure import Next, Procedure, Saved, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.core.topics import CoreTopic


class FollowUps(Procedure):
    """The players take turns here too, and each orders their own."""

    due: list[Saved]
    seats: list[Seat]
    """From the one whose turn is next."""

    @step
    def take_turn(self, game: AbilityTable) -> Next:
        due = [ability for ability in self.due if isinstance(ability, BaseAbility) and ability.player in game.seats]
        seat = next((seat for seat in self.seats if any(ability.player == seat for ability in due)), None)
        if seat is None:
            return None

        own = [ability for ability in due if ability.player == seat]
        first = next((ability for ability in own if not is_entangled(ability, due)), None)
        following = self.seats.index(seat)
        if first is None:
            first = self._first_of(game, own, due)
            following += 1

        self.due = [ability for ability in due if ability is not first]
        self.seats = self.seats[following:] + self.seats[:following]
        self.go_to(self.take_turn)
        return FollowUp(ability=first)

    def _first_of(self, game: AbilityTable, own: list[BaseAbility], due: list[BaseAbility]) -> BaseAbility:
        if first := obvious_first(game, own, due):
            return first

        own = in_usual_order(own)
        question = Choose(
            seat=own[0].player,
            topic=CoreTopic.FIRST_EFFECT,
            prompt=_("Choose which takes effect first"),
            rule=game.ability_rule,
            options=[Option(ability.id, index) for index, ability in enumerate(own)],
        )
        return own[self.pick(question)]


class FollowUp(Procedure):
    ability: Saved

    @step
    def follow_up(self, game: AbilityTable) -> Next:
        assert isinstance(self.ability, BaseAbility)
        return self.ability.follow_up(game)
