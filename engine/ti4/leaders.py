"""What a leader's class derives from, as other cards derive from `sources`."""

from collections.abc import Iterable
from typing import ClassVar, Self

from data.ti4 import CardId
from engine.core.abilities.ability import Advice
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.visibility import Public
from engine.ti4.abilities import Ability
from engine.ti4.rules.game_round import RoundEnd
from engine.ti4.rules.leaders import CONDITIONS, AgentExhausted, UnlockLeader, commanders_of
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.purging import purge
from engine.ti4.sources import Costed
from engine.ti4.state import Game


class LeaderAbility(Costed, abstract=True):
    """Its owner has it while the leader is unlocked."""

    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat in game.seats if cls.card in game.players[seat].leaders]


class Impersonator(LeaderAbility, abstract=True):
    """An agent that has the ability of every other player's agent, exhausted or not."""

    kinds: ClassVar[list[type["Impersonator"]]] = []

    @classmethod
    def enrol(cls) -> None:
        super().enrol()
        Impersonator.kinds.append(cls)


class Agent(LeaderAbility, abstract=True):
    """`player` is whoever uses it: its owner, or the owner of an impersonator."""

    closing_steps = ("report", "keep_limits")
    optional = True
    exhausts = True
    advice: ClassVar[Advice | None] = Advice.NOT_NOW

    impersonator: Public[CardId | None] = None

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [copy.player for copy in cls.copies(game)]

    @classmethod
    def copies(cls, game: Game) -> list[Self]:
        owners = list(super().holders(game))
        imitations = [
            cls.shared(seat, impersonator=kind.card)
            for kind in Impersonator.kinds
            for seat in kind.holders(game)
            if any(owner != seat for owner in owners)
        ]
        return [*map(cls.shared, owners), *imitations]

    @property
    def id(self) -> str:
        return f"{self.card}/{self.impersonator}" if self.impersonator else self.card

    @property
    def card_to_exhaust(self) -> CardId:
        return self.impersonator or self.card

    @step
    def report(self, game: Game) -> Next:
        if game.now.took_effect is not None:
            game.now.took_effect.add(self.card_to_exhaust)

        return AgentExhausted(player=self.player, card=self.card_to_exhaust) if self.exhausts else None


class Commander(LeaderAbility, abstract=True):
    """`player` is whoever uses it: its owner, or an ally.

    One class of the card says when it unlocks, with `progress` and `unlocks_at`. If a deed does, it has an `Unlock`.
    """

    unlocks_at: ClassVar[int | None] = None

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        """By public facts. It is asked very often."""
        raise NotImplementedError

    @classmethod
    def enrol(cls) -> None:
        super().enrol()
        if needed := cls.unlocks_at:
            CONDITIONS[cls.printing] = lambda game, player: (cls.progress(game, player), needed)

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        if not any(cls.card in player.leaders for player in game.players.values()):
            return ()

        return [seat for seat in game.seats if cls.card in commanders_of(game, seat)]


class Unlock(Ability, abstract=True):
    """The deed that unlocks a commander: the commander's `card`, a `window`, and whether it `applies`."""

    follows_holdings = True
    quiet = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat in game.seats if cls.card in game.players[seat].locked]

    @step
    def resolve(self, game: Game) -> Next:
        return UnlockLeader(player=self.player, leader=self.card)


class Hero(LeaderAbility, abstract=True):
    """It is purged as it is used, however much of it can be resolved (70.3)."""

    optional = True

    def pay(self, game: Game) -> None:
        super().pay(game)
        self.leave_the_sheet(game)

    def leave_the_sheet(self, game: Game) -> None:
        purge(game, self.player, self.card)


class RoundLongHero(Hero, abstract=True):
    """Its modifiers hold until the game round ends."""

    later = When(RoundEnd)

    def follow_up(self, game: Game) -> Next:
        return KeepLimits()
