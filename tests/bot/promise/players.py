"""Random players who answer, plan, give orders, deal, undo and have the game fixed, in any order."""

from collections import Counter
from contextlib import suppress
from functools import partial

from bot.admin import fixes
from bot.admin.undo import Past, go_back
from bot.host.faults import Fault
from bot.language.markup import clipped
from bot.panels.sketch import Sketch, Slot
from data.ti4 import Phase, Pool, UnitKind
from engine.core.command import ORDERS, apply
from engine.core.draft import Draft
from engine.core.orders import Countermand
from engine.core.playtesting import Whim
from engine.core.question import Refusal
from engine.simulation.match import Manner, Match
from engine.simulation.random_player import LONGEST_DRAFT, RandomPlayers
from engine.simulation.visitors import Visitors
from engine.ti4.fixes import board, sheets
from engine.ti4.game import RULES
from engine.ti4.orders.plans import TurnPlan
from engine.ti4.rules.aside import ACCEPT
from engine.ti4.simulation.playtesting import make_an_offer
from tests.bot.promise.auditor import Auditor, Deed
from tests.bot.promise.club import ADMIN, Club
from tests.bot.promise.witness import Witness, plans_in, sealed, words, words_of

OPENING_PHASES = (Phase.ACTION, Phase.AGENDA, Phase.STRATEGY)
MEDDLING = ("sabotage", "rider", "veto", "assassinate", "flank_speed")
"""Parts of the names of cards that come between a player and what they have confirmed."""
STOPS_EARLY = 0.1
PASSES = 0.5


def opening(seed):
    """Computer players play up to one of the phases. Everyone has cards to react with, and something to trade."""
    game, visitors = Match(seed, players=3 + seed % 2).set_up(), Visitors(RULES, Manner.ONE_BY_ONE, seed)
    game.custodians_taken_by = game.speaker
    deck = game.action_deck.cards
    for place, card in enumerate([card for card in deck if any(name in card for name in MEDDLING)][:12]):
        deck.remove(card)
        game.players[game.seats[place % len(game.seats)]].action_cards.append(card)

    while game.phase is not OPENING_PHASES[seed % len(OPENING_PHASES)]:
        apply(game, visitors(game))

    for player in game.players.values():
        player.trade_goods += 4

    game.run()
    return game


class Meddlers(RandomPlayers):
    def __init__(self, club, seed):
        super().__init__(RULES, seed)
        self.club, self.auditor, self.witness = club, Auditor(), Witness()
        self.story = []
        self._last_seat = None
        self._phase_is_new = False
        """Plans are then made for a phase that one undo takes away again."""
        self._spoilt = []
        """The plans that the latest step has cost their players."""

    async def meddle(self):
        """Do one thing, and check the promise. What the bot refuses must change nothing, and is checked as well."""
        deeds = {self.answer_question: 40, self.plan: 20, self.order: 4, self.deal: 14, self.fix: 4}
        deeds |= {self.undo: 8, self.admin_undo: 2, self.admin_redo: 1}
        if self._phase_is_new:
            deeds |= {self.plan: 200, self.undo: 50, self.admin_undo: 20}
        elif self._spoilt:
            deeds |= {self.undo: 40, self.admin_undo: 20}

        before, step = await self.club.game(), (await self.club.record()).step
        (do,) = self.chance.choices(list(deeds), list(deeds.values()))
        self.story.append(do.__name__)
        deed = None
        with self.witness.watching():
            try:
                deed = await do(before)
            except Fault:
                raise
            except Refusal:
                assert (await self.club.record()).step == step, "a refusal has changed the game"

        if deed:
            await self._audit(deed, before, await self.club.log_after(step))

    async def _audit(self, deed, before, entries):
        after = await self.club.game()
        self.auditor.tally[deed.name] += 1
        self.auditor.check(deed, before, after, self.witness, entries)
        if deed.name == "deals":
            self.auditor.check_bystanders(before, after)

        if deed.is_undo:
            self.auditor.check_revival(self._spoilt, after)

        is_public = any(entry.audience is None for entry in entries)
        gone = [plan for plan in plans_in(before) if plan not in plans_in(after) and words_of(plan)]
        unplayed = [plan for plan in gone if not words_of(plan) & (self.witness.acted_on + sealed(after))]
        # An admin's undo stops at a turn that a plan has played, which is after the step that led to it.
        is_one_step = is_public and (before.turns == after.turns or gone == unplayed)
        self._spoilt = unplayed if is_one_step and deed.name in ("answers", "deals", "fixes") else []

        if deed.name not in ("plans", "orders"):
            self._phase_is_new = before.phase is not after.phase and not deed.is_undo

        is_upheaval = deed.is_undo or deed.name == "fixes"
        for seat in after.players if is_upheaval else [self.chance.choice(after.seats)]:
            await self._look_around(seat)

    async def _look_around(self, seat):
        """`/turn` and `/orders`."""
        desk = await self.club.desk(seat)
        await desk.sit_down()
        await desk.keep(Sketch(opening=ORDERS))

    def answer(self, question):
        """Whoever always reacts never gets as far as a draft that something can come between."""
        return {} if question.reaction and self.chance.random() < PASSES else super().answer(question)

    async def answer_question(self, game):
        question = self.chance.choice(game.questions)
        draft = self._drafted(Draft.of(game, question.seat, question.id))
        keys = {asked.key for asked, _answer in draft.steps}

        deed = Deed("answers", question.seat, words(question.seat, (answer for _asked, answer in draft.steps)))
        for plan in plans_in(game):
            is_for_later = isinstance(plan, TurnPlan) and plan.turn >= game.turns
            if plan.player == question.seat and plan.chosen[0].key in keys and not is_for_later:
                deed.withdraws += words_of(plan)

        rest = game.plans.get(question.seat, [])
        deed.withdraws += words(question.seat, (planned.answer for planned in rest if planned.key in keys))
        return await self._confirm(game, draft, deed)

    async def plan(self, game):
        return await self._give_order(game, "plans", lambda kind: kind.startswith("plan/"))

    async def order(self, game):
        return await self._give_order(game, "orders", lambda kind: not kind.startswith("plan/"))

    async def _give_order(self, game, name, is_wanted):
        seat = self.chance.choice(game.seats)
        draft = Draft.of(game, seat, ORDERS)
        kinds = list(filter(is_wanted, draft.question.by_id))
        if not kinds:
            return None

        draft.add({self.chance.choice(kinds): 1})
        orders = self._drafted(draft).command().orders
        keys = {key for order in orders for key in (order.keys if isinstance(order, Countermand) else [order.key])}

        deed = Deed(name, seat, words_of(orders[0]) if draft.plan else Counter())
        for plan in plans_in(game):
            if plan.player == seat and plan.key in keys:
                deed.withdraws += words_of(plan)

        rest = [planned.key for planned in game.plans.get(seat, [])]
        topic = getattr(orders[0], "topic", None) or (draft.plan and draft.steps[0][0].key)
        if topic in rest and topic != "action":
            deed.withdraws += words(seat, (planned.answer for planned in game.plans[seat][rest.index(topic) :]))

        return await self._confirm(game, draft, deed)

    async def deal(self, game):
        partners = [offer.partner for offer in game.offers]
        accepted = partners and self.indulge(game, Whim(self.chance.choice(partners), ACCEPT))
        command = accepted or self.unasked(game) or self.indulge(game, make_an_offer(game, self.chance))
        if command is None:
            return None

        answers = [command.answer, *(planned.answer for planned in command.then)]
        return await self._submit(command, Deed("deals", command.seat, words(command.seat, answers)))

    async def fix(self, game):
        seat, count = self.chance.choice(game.seats), self.chance.randrange(4)
        planet = self.chance.choice([planet for planet, card in game.planets.items() if card.owner])
        system = self.chance.choice(list(game.systems))
        change = self.chance.choice(
            [
                partial(sheets.set_trade_goods, player=seat, count=count),
                partial(sheets.set_pools, player=seat, pools={self.chance.choice([Pool.TACTIC, Pool.STRATEGY]): count}),
                partial(sheets.set_passed, player=seat, passed=bool(count % 2)),
                partial(board.turn_planet, planet=planet, exhausted=not game.planets[planet].exhausted),
                partial(board.set_token, player=seat, system=system, present=True),
                partial(board.add_units, player=seat, kind=UnitKind.DESTROYER, count=1, place=system),
            ]
        )
        await fixes.fix(self.club.host, (await self.club.record()).id, ADMIN, change)
        return Deed("fixes")

    async def undo(self, game):
        desk = await self.club.desk(self._last_seat or game.seats[0])
        shown = await desk.undo()
        own_rest = words(desk.seat, (planned.answer for planned in game.plans.get(desk.seat, [])))
        return Deed("undos", desk.seat, withdraws=own_rest, is_undo=True, reply=shown.notice)

    async def admin_undo(self, _game):
        steps = 1 if self._spoilt else self.chance.choice([1, 2, 5])
        return await self._go("admin undos", lambda past: past.steps_back(steps))

    async def admin_redo(self, _game):
        self._spoilt = []
        return await self._go("admin redos", Past.before_last_undo)

    async def _go(self, name, point_in):
        record = await self.club.record()
        past = await Past.of(self.club.host, record, ADMIN)
        if not (point := point_in(past)):
            return None

        await go_back(self.club.host, record.id, ADMIN, point, past.present)
        return Deed(name, is_undo=True)

    def _drafted(self, draft):
        with suppress(Refusal):
            while draft.question and len(draft.answers) < LONGEST_DRAFT:
                draft.add(self.answer(draft.question))
                if draft.steps and self.chance.random() < STOPS_EARLY:
                    break

        return draft

    async def _confirm(self, game, draft, deed):
        self.auditor.note_names(game, draft.steps)
        return await self._submit(draft.command(), deed)

    async def _submit(self, command, deed):
        self.story[-1] += f" {command.seat} {command.answer} {[planned.answer for planned in command.then]}"
        desk = await self.club.desk(command.seat)
        shown = await desk.submit(command, Slot.of(command.question))
        shown = (shown.after_computers and await shown.after_computers()) or shown
        if command.question != ORDERS:
            self._last_seat = command.seat

        deed.reply = clipped(shown.notice)
        return deed


async def play(path, seed, deeds):
    """Returns what was done and checked, counted by kind. The same seed gives the same play."""
    club = Club(path)
    meddlers = Meddlers(club, seed)
    try:
        await club.open(opening(seed))
        for _deed in range(deeds):
            if (await club.game()).winner is None:
                await meddlers.meddle()

        await club.host.finished()
    except Exception as error:
        error.add_note("\n".join([f"Seed {seed}, deed {len(meddlers.story)}, after:", *meddlers.story[-8:]]))
        raise
    finally:
        await club.host.close()

    return meddlers.auditor.tally
