"""Political cards: drawing an agenda, voting on it, and the laws that come of it."""

from collections.abc import Sequence
from typing import ClassVar

from pydantic import Field

from data.ti3 import CardId
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti3.abilities import LAWS, Ability, class_of
from engine.ti3.rules.voting import AGAINST, FOR, Ballot, Vote
from engine.ti3.state import EnactedLaw, Game
from engine.ti3.timing import Event, note_use


class Agenda(Ability, abstract=True):
    """What a political card does at once. A law that does nothing at once, for or against, needs no such class.

    Its `player` is the speaker. A law is in force by the time that it runs.
    """

    quiet = True
    layer = LAWS
    picks: ClassVar[int] = 1
    elects_a_player: ClassVar[bool] = False
    """As a law, it then belongs to them."""
    binds_if: ClassVar[str | None] = None
    """If it `lasts`, then only with this result."""

    result: Public[tuple[str, ...]]
    ballots: dict[Seat, Ballot] = Field(default_factory=dict)

    @classmethod
    def candidates(cls, game: Game) -> Sequence[str]:
        return game.seats if cls.elects_a_player else (FOR, AGAINST)

    @classmethod
    def objection(cls, game: Game, choice: Sequence[str]) -> Text | None:
        return None

    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        """Whether a player is advised to vote for it."""
        return True

    @classmethod
    def favourite(cls, game: Game, seat: Seat) -> Sequence[str]:
        return [seat if cls.elects_a_player else FOR if cls.suits(game, seat) else AGAINST]

    def voters(self, *choice: str) -> list[Seat]:
        return [seat for seat, ballot in self.ballots.items() if ballot.choice == choice]

    def adopted(self, game: Game) -> Next:
        """The council has voted for it, or has elected the `result`."""
        return None

    def rejected(self, game: Game) -> Next:
        return None

    @step
    def take_hold(self, game: Game) -> Next:
        return super().take_hold(game) if self.binds_if in (None, *self.result) else None

    @step
    def resolve(self, game: Game) -> Next:
        return self.rejected(game) if self.result == (AGAINST,) else self.adopted(game)


def rules_of(card: CardId) -> type[Agenda]:
    return class_of(card, Agenda) or Agenda


class Abolition(Event):
    """A law is discarded, for whatever reason."""

    card: Public[CardId]

    @step
    def discard(self, game: Game) -> None:
        if law := game.law(self.card):
            game.laws.remove(law)
            game.political_deck.discards.append(self.card)
            game.log(_("{card} is no longer in force.", card=self.card))


class Reconsideration(Procedure):
    """A law, or a discarded card, is laid on the table to be voted on again."""

    card: Public[CardId]

    @step
    def lift(self, game: Game) -> Next:
        return Abolition(card=self.card) if game.law(self.card) else None

    @step
    def table(self, game: Game) -> None:
        game.political_deck.discards.remove(self.card)
        game.on_the_table.append(self.card)


class Council(Event):
    """One agenda. A `card` that is given, or set in the window before, has been taken from wherever it lay."""

    player: Seat
    card: Public[CardId | None] = None

    @step
    def read_out(self, game: Game) -> Next:
        self.card = self.card or next(iter(game.political_deck.draw(game.reveal())), None)
        if self.card is None:
            return None

        if self.card not in game.on_the_table:
            game.on_the_table.append(self.card)
        game.log(_("The council meets on {card}.", card=self.card), cards=[self.card])
        return AgendaVote(card=self.card, picks=rules_of(self.card).picks)

    @step
    def adjourn(self, game: Game) -> None:
        self._discard(game)

    def replace_agenda(self, game: Game) -> None:
        """For an ability in the window before the vote: another card is drawn."""
        game.within(AgendaVote).cancel()
        self._discard(game)
        self.card = None
        self.go_to(self.read_out)

    def _discard(self, game: Game) -> None:
        if self.card in game.on_the_table:
            game.on_the_table.remove(self.card)
            game.political_deck.discards.append(self.card)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} calls the council", player=self.player)


class AgendaVote(Vote):
    def candidates(self, game: Game) -> Sequence[str]:
        """None at all, if there are too few to elect."""
        candidates = rules_of(self.card).candidates(game)
        return candidates if len(candidates) >= self.picks else ()

    def favourite(self, game: Game, seat: Seat) -> Sequence[str]:
        return rules_of(self.card).favourite(game, seat)

    def objection(self, game: Game, choice: Sequence[str]) -> Text | None:
        return rules_of(self.card).objection(game, choice)

    @step
    def go_round(self, game: Game) -> Next:
        if self.candidates(game):
            return super().go_round(game)

        game.log(_("There is nothing to elect, so {card} is discarded.", card=self.card))
        self.cancel()
        return None

    def outcome(self, game: Game) -> Next:
        return Resolution(card=self.card, result=self.result, ballots=self.ballots)


class Resolution(Event):
    """In the window before it the result is known, and has had no effect."""

    card: Public[CardId]
    result: Public[tuple[str, ...]]
    ballots: dict[Seat, Ballot]

    @step
    def carry_out(self, game: Game) -> Next:
        note_use(game, self.card)
        kind = class_of(self.card, Agenda)
        if game.box.political_cards[self.card].law and self.result != (AGAINST,):
            owner = Seat(self.result[0]) if kind and kind.elects_a_player and kind.picks == 1 else None
            game.on_the_table.remove(self.card)
            game.laws.append(EnactedLaw(card=self.card, owner=owner, elected=self.result, since=game.round))
            game.log(_("{card} becomes law.", card=self.card))

        return (
            kind(player=game.speaker, result=self.result, ballots=self.ballots) if kind else self.limits_to_keep(game)
        )

    def occasion(self, timing: Timing) -> Text:
        return _("The council has decided on {card}", card=self.card)
