"""The invariant: what a player confirms is what happens, or they are told there and then what was dropped."""

from collections import Counter
from dataclasses import dataclass, field

from engine.core.text import Wording
from engine.ti4.glossary import Names
from tests.bot.promise.witness import plans_in, said_ahead, sealed, words, words_of

NO_REASON = ("The game has changed", "The moment for it has passed")


class BrokenPromise(AssertionError):
    pass


@dataclass
class Deed:
    """One use of the bot, as its user means it."""

    name: str
    seat: str | None = None
    confirms: Counter = field(default_factory=Counter)
    withdraws: Counter = field(default_factory=Counter)
    """What the player has said ahead, and no longer wants."""
    is_undo: bool = False
    reply: str | None = None


class Auditor:
    """Balances the books of each step: every answer that comes or goes has to be accounted for."""

    def __init__(self):
        self.tally = Counter()
        self._names = {}

    def note_names(self, game, steps):
        """How a player would recognise their answers in a message."""
        say = Wording(Names(game))
        for question, answer in steps:
            for word in words(question.seat, [answer]):
                self._names.setdefault(word, []).append([say(question.by_id[chosen].name) for chosen in answer])

    def check(self, deed, before, after, witness, entries):
        if after.winner is not None:
            return

        say = Wording(Names(after))
        told = {seat: [say(entry.text) for entry in entries if entry.audience == seat] for seat in after.players}
        if vague := [line for lines in told.values() for line in lines if any(each in line for each in NO_REASON)]:
            raise BrokenPromise(f"a player is not told what has changed: {vague}")

        if deed.is_undo:
            owed, kept = said_ahead(before), said_ahead(after)
            unasked = [word for word in kept - owed if not self._is_named(word, told)]
        else:
            owed = said_ahead(before) + sealed(before) + deed.confirms - deed.withdraws
            kept = said_ahead(after) + sealed(after) + witness.acted_on
            unasked = list(kept - owed - witness.supplied)

        if unasked:
            raise BrokenPromise(f"nobody wants this, or knows that it stands: {unasked}")

        dropped = [word for word in owed - kept if word in self._names]
        if deed.is_undo:
            dropped = [word for word in dropped if word not in deed.withdraws]
        if untold := [word for word in dropped if not self._is_named(word, told)]:
            raise BrokenPromise(f"this has vanished without a word: {untold}; told was {told}")

        self._check_reply(deed, [word for word in dropped if word.seat == deed.seat])
        self.tally["answers acted on"] += witness.acted_on.total()
        self.tally["answers dropped and reported"] += len(dropped)

    def _check_reply(self, deed, dropped):
        if not dropped or deed.reply is None:
            return

        self.tally["setbacks in the reply to the click"] += 1
        if "✓" in deed.reply or not all(self._is_named(word, {deed.seat: [deed.reply]}) for word in dropped):
            raise BrokenPromise(f"the reply hides that {dropped} was dropped: {deed.reply}")

    def check_bystanders(self, before, after):
        """A deal that leaves the game waiting as it was costs those who are not asked nothing that they confirmed."""
        if [(q.seat, q.key) for q in before.questions] != [(q.seat, q.key) for q in after.questions]:
            return

        with_replies = {seat for running in before.stack for member in running.family() for seat in member.replies}
        for seat, rest in before.plans.items():
            confirmed = [planned.answer for planned in rest if not planned.passing]
            left = [planned.answer for planned in after.plans.get(seat, []) if not planned.passing]
            if seat not in with_replies and not after.question_for(seat):
                self.tally["drafts that outlasted a deal"] += 1
                if left != confirmed:
                    raise BrokenPromise(f"a deal has cancelled what {seat} confirmed: {confirmed}")

    def check_revival(self, spoilt, after):
        """`spoilt` are the plans that the undone step had cost their players."""
        for plan in spoilt:
            question = after.question_for(plan.player)
            if not (question and question.key == plan.chosen[0].key):
                self.tally["plans that an undo brought back"] += 1
                if plan not in plans_in(after):
                    raise BrokenPromise(f"a plan is lost though the step that spoilt it is undone: {words_of(plan)}")

    def _is_named(self, word, told):
        spellings = self._names.get(word, [])
        return any(all(name in line for name in names) for names in spellings for line in told.get(word.seat, ()))
