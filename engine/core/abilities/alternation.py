"""The usual order of a window: the players alternate, and each play resolves at once."""

from pydantic import Field

from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.precedence import in_usual_order, is_entangled, obligations, obvious_first
from engine.core.abilities.stances import Opportunity, Stance
from engine.core.abilities.table import AbilityTable
from engine.core.abilities.windows import BaseWindow
from engine.core.procedure import Next, Procedure, Saved, Together, step
from engine.core.question import STAND_ASIDE, Choose, Option, Seat
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.core.unplayed import think_again


class Window(BaseWindow):
    """The players take turns of one ability each, and each orders their own.

    Who is asked depends on public facts alone. They are asked at once, and their plays resolve in timing order.
    Any play opens the window again. A mandatory ability resolves unasked, unless its player may have a reason to put
    it off: then it is among their options, and to pass is to use it.
    """

    only_reads = True

    standing_aside: list[Seat] = Field(default_factory=list)
    passed: list[Seat] = Field(default_factory=list)
    """Those who have been asked since the last play. Anyone who gains an ability meanwhile is still asked."""
    played: bool = False
    last_turn: Seat | None = None
    obliged: Seat | None = None
    """The player, among those being asked, whose turn goes to a mandatory ability unless they choose another."""

    @step
    def offer(self, game: AbilityTable) -> Next:
        abilities = self.open_abilities(game)
        asked: list[Seat] = []

        holders = {ability.player for ability in abilities}
        if all(ability.optional for ability in abilities):
            holders.difference_update(self.passed, self.standing_aside)

        for seat in [seat for seat in self._turn_order(game) if seat in holders] if holders else ():
            if not asked and (unasked := self._take_unasked(game, seat, abilities)):
                self.go_to(self.offer)
                return unasked

            owed = obligations(seat, abilities)
            choices = self._choices(seat, abilities)
            if choices or (owed and not obvious_first(game, owed, abilities)):
                asked.append(seat)
                self.obliged = seat if owed else None

            if owed:
                break  # Something is sure to happen on this turn, and those who follow answer once they have seen it.

        if not asked:
            self.finish()
            return None

        self.played = False
        self.passed += asked
        self.last_turn = asked[-1]
        return Together(
            branches={seat: React(player=seat, in_company=len(asked) > 1) for seat in asked},
            occasion=self.event(game).occasion(self.timing),
        )

    @step
    def go_round(self, game: AbilityTable) -> Next:
        if self.played:
            self.passed = []

        abilities = self.open_abilities(game)
        if all(ability.optional for ability in abilities):
            self.obliged = None
        elif free := self._free(self.event(game).timing_order(game), abilities):
            self.go_to(self.go_round)
            return self.take(free)

        self.go_to(self.offer)
        obliged, self.obliged = self.obliged, None
        owed = obligations(obliged, abilities) if obliged else []
        return self.take(obvious_first(game, owed, abilities) or owed[0]) if owed else None

    def _turn_order(self, game: AbilityTable) -> list[Seat]:
        order = self.event(game).timing_order(game)
        first = order.index(self.last_turn) + 1 if self.last_turn in order else 0
        return order[first:] + order[:first]

    def _choices(self, seat: Seat, abilities: list[BaseAbility]) -> list[BaseAbility]:
        """The optional abilities that a player has yet to be asked about."""
        if seat in self.standing_aside or seat in self.passed:
            return []

        return [ability for ability in abilities if ability.player == seat and ability.optional]

    def _free(self, seats: list[Seat], abilities: list[BaseAbility]) -> BaseAbility | None:
        """A mandatory ability that takes no turn."""
        mandatory = (a for seat in seats for a in abilities if a.player == seat and not a.optional)
        return next((ability for ability in mandatory if not is_entangled(ability, abilities)), None)

    def _take_unasked(self, game: AbilityTable, seat: Seat, abilities: list[BaseAbility]) -> BaseAbility | None:
        if free := self._free([seat], abilities):
            return self.take(free)

        first = obvious_first(game, obligations(seat, abilities), abilities, self._choices(seat, abilities))
        if first is None:
            return None

        self.last_turn = seat
        return self.take(first)


class React(Procedure):
    """One player's chance to use one ability in a window."""

    only_reads = True

    player: Seat
    in_company: bool

    @step
    def decide(self, game: AbilityTable) -> Next:
        if {} in self.replies.get(self.player, {}).values():
            return None  # A pass holds whatever has happened since.

        window = game.within(Window)
        event = window.event(game)
        is_obliged = window.obliged == self.player
        # What the others might play matters only to orders, and to the order of what is mandatory.
        abilities = window.open_abilities(game, None if game.orders or is_obliged else self.player)
        owed = obligations(self.player, abilities) if is_obliged else []
        unordered = [] if obvious_first(game, owed, abilities) else owed

        possible = [ability for ability in abilities if ability.optional]
        held = [ability for ability in possible if ability.player == self.player and ability.is_held(game)]
        offered = in_usual_order([*owed, *held]) if held or unordered else []
        # An order uses a public ability once in a window, or it might never stop.
        playable = [ability.id for ability in held if ability.hidden or ability.key not in window.used]

        opportunity = Opportunity(game, self.player, event, [*possible, *unordered], playable)
        standing = opportunity.settled_answer
        if standing and self._has_planned(game, f"{CoreTopic.REACT}:{event.procedure}:{window.timing}"):
            standing = None
        if standing and owed:
            standing = next({a.id: 1} for a in offered if a.id in standing or not a.optional)

        chosen = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.REACT,
                about=(event.procedure, window.timing),
                prompt=event.occasion(window.timing),
                rule=game.ability_rule,
                options=self._options(offered),
                decline=_("Use only {cards}", cards=[ability.id for ability in owed]) if owed else _("Pass"),
                secret=True,
                conceivable=[ability.id for ability in (*owed, *possible) if ability.player == self.player],
                reaction=True,
                standing=standing,
                unnamed=opportunity.is_a_stop,
            )
        )
        if chosen is None:
            return None

        return Play(ability=offered[chosen].fresh()) if chosen >= 0 else StandAside(player=self.player)

    def _has_planned(self, game: AbilityTable, key: str) -> bool:
        """A plan also says how an ability is used, so it goes before an order to use it."""
        return any(order.is_plan and order.decides(game, key) for order in game.orders.get(self.player, ()))

    def _options(self, offered: list[BaseAbility]) -> list[Option[int]]:
        options: list[Option[int]] = []
        for index, ability in enumerate(offered):
            option = ability.option()
            detail = option.detail if ability.optional else _("Mandatory. Use it first, and choose again afterwards")
            options.append(Option(option.id, index, option.label, detail))

        if self.in_company:
            options.append(Option(STAND_ASIDE, -1, _("Pass, whatever others play")))

        return options


class Play(Procedure):
    ability: Saved

    @step
    def play(self, game: AbilityTable) -> Next:
        assert isinstance(self.ability, BaseAbility)
        window, player = game.within(Window), self.ability.player
        if window.obliged == player:
            window.obliged = None

        if not self.ability.optional:
            # The others saw it coming, so what they have answered stands.
            window.passed = [seat for seat in window.passed if seat != player]
            return window.take(self.ability)

        next_in_line = _next_in_line(game, window)
        for seat in game.others(player):
            if seat not in next_in_line:
                think_again(game, seat, _("{player} has played {card}.", player=player, card=self.ability.card))

        for stance in Stance.given_by(game, player):
            stance.note_use(game, self.ability)

        window.played = True
        return window.take(self.ability)


def _next_in_line(game: AbilityTable, window: Window) -> set[Seat]:
    """Those whose sealed answer comes after the one that a window belongs to, such as the later followers of a card.

    That answer stands whatever is played before it, so what they have confirmed along with it stands too.
    """
    gatherings = [outer for outer in game.stack[: game.depth_of(window)] if isinstance(outer, Together)]
    return {seat for gathering in gatherings for branch in gathering.waiting() for seat in branch.replies}


class StandAside(Procedure):
    player: Seat

    @step
    def stand_aside(self, game: AbilityTable) -> Next:
        game.within(Window).standing_aside.append(self.player)
        return None
