"""A seat's stored draft, laid out as a screen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bot.games.presenter import Presenter
from bot.panels.allocate import AllocateForm
from bot.panels.choose import ChooseOne, ChooseSeveral
from bot.panels.deals import DealsForm, carried_over, not_carried_over
from bot.panels.forecaster import Forecaster
from bot.panels.form import Form
from bot.panels.move import MoveForm
from bot.panels.orders import OrderBook, shortcut_buttons
from bot.panels.pay import PayForm
from bot.panels.pictures import fit_in
from bot.panels.rehearsal import Rehearsal, Rehearser, damage_to, mended
from bot.panels.screen import BODY_LIMIT, MOST_ROWS, ROW_LIMIT, Button, Errand, Role, Row, Screen, Tone, clip
from bot.panels.side_buttons import SideButtons
from bot.panels.sketch import Sketch
from bot.panels.voice import Voice, things_in
from engine.core.command import ASIDE, ORDERS
from engine.core.leads import Lead
from engine.core.question import Answer, Choose, Move, Pay, Question, Seat
from engine.core.table import Table
from engine.core.text import Text, Verbatim, _
from engine.core.topics import CoreTopic


@dataclass
class Panel:
    """Everything on it comes from the seat's view, through drafts."""

    rehearser: Rehearser
    say: Voice
    presenter: Presenter[Any]
    lead: Callable[[], Lead | None] = lambda: None
    """Says what the visit leads on to."""
    form: type[Form[Any]] | None = None
    """The one for every question, if a front end has no need of Discord's."""

    @property
    def game(self) -> Table:
        return self.rehearser.game

    @property
    def seat(self) -> Seat:
        return self.rehearser.seat

    async def reckon_odds(self, stored: Sketch | None) -> None:
        """They may take a second, so they are worked out for the screen beforehand, and off the event loop."""
        sketch = self.current(stored)
        if sketch is None or sketch.opening == ASIDE:
            return

        sketch, shown = mended(self.rehearser, sketch)
        await self._forecaster.reckon_moves(shown)

        rehearsal: Rehearsal | None = shown
        if shown.question and shown.question.topic != CoreTopic.ORDERS:
            sketch, form = self._form(sketch, self._advised(shown, shown.question))
            rehearsal = self._ahead(sketch.answered(form.proposal)) if form.proposal else shown

        if rehearsal:
            await self._forecaster.reckon(rehearsal)

    def screen(self, stored: Sketch | None) -> Screen:
        """The screen for a draft, or for the seat's open question if the draft was for another."""
        screen = self._laid_out(stored)
        screen.holdings = self.say(self.presenter.holdings(self.rehearser.view, self.seat))
        if self.presenter.picture_titles:
            fit_in(screen.rows, Button(self.say(_("Map")), Errand.MAP))

        return screen

    def _laid_out(self, stored: Sketch | None) -> Screen:
        sketch = self.current(stored)
        if sketch is None:
            return self._waiting()

        damage = damage_to(self.rehearser, sketch)
        sketch, rehearsal = mended(self.rehearser, sketch)
        screen = self._asking(sketch, rehearsal, rehearsal.question) if rehearsal.question else self._review(rehearsal)
        if rehearsal.draft.plan:
            screen.title = self.say(_("Plan · {step}", step=Verbatim(screen.title)))

        if sketch.is_asked and not sketch.answers:
            self._add_shortcuts(screen.rows, *self._side.standing_aside(rehearsal))
        elif rehearsal.question is None and (standing_aside := self._side.standing_aside(rehearsal)):
            screen.rows.append(standing_aside)

        if lead := self._lead_begun_by(sketch):
            waits = [] if self.game.question_for(self.seat) else self._waits()
            screen.body = _body([f"*{self.say(lead.invitation)}*"], waits, [screen.body])
            screen.rows.append(self._side.errands_beside_a_lead())
        else:
            screen.rows.append(
                [
                    *self._side.holding(sketch, rehearsal),
                    *self._side.ways_back(sketch, rehearsal),
                    *self._side.errands(sketch),
                ]
            )

        if damage:
            screen.body = _body([self.say(damage)], [screen.body])
        return screen

    def current(self, stored: Sketch | None) -> Sketch | None:
        if self.game.result is not None:
            return None

        if stored and not stored.is_asked:
            return stored

        question = self.game.question_for(self.seat)
        if question is None:
            return None

        return stored if stored and stored.opening == question.id else Sketch(opening=question.id)

    def _waiting(self) -> Screen:
        if self.game.result is not None:
            return Screen(self.say(_("The game is over")), self.say(self.game.result.verdict))

        body = _body(self._waits(), self._situation(), self._openings(), self._standing())
        screen = Screen(self.say(_("Nothing is asked of you now")), body)
        self._add_shortcuts(screen.rows)
        screen.rows.append(self._side.errands(None))
        return screen

    def _waits(self) -> list[str]:
        waits = [f"- **{self.say(player)}**: {self.say(what)}" for player, what in self.game.public_waits]
        return [self._heading(_("The table waits for")), *waits]

    def _lead_begun_by(self, sketch: Sketch) -> Lead | None:
        """The lead, if the draft is at its first screen."""
        lead = self.lead() if sketch.opening == ORDERS and len(sketch.answers) == 1 else None
        return lead if lead and sketch.answers == lead.path else None

    def _listing(self, kinds: Question[Any]) -> Screen:
        lines = self._book.lines() or [self.say(_("You have given no orders."))]
        purpose = self.say(_("-# An order answers for you, so that the table need not wait. Nobody else sees it."))
        return Screen(self.say(_("Your orders")), _body(lines, [purpose]), self._book.menus(kinds))

    def _standing(self) -> list[str]:
        return [self._heading(_("Your orders")), *self._book.lines()] if self._book.orders else []

    def _add_shortcuts(self, rows: list[Row], *first: Button) -> None:
        """They get a row of their own if that leaves one for the errands, and else what room there is."""
        buttons = [*first, *shortcut_buttons(self.presenter.shortcuts(self._book.view, self.seat), self.say)][
            :ROW_LIMIT
        ]
        if buttons and len(rows) + 1 < MOST_ROWS:
            rows.append(buttons)
        elif buttons and isinstance(last := rows[-1], list):
            last += buttons[: ROW_LIMIT - len(last)]

    @cached_property
    def _side(self) -> SideButtons:
        return SideButtons(self.rehearser, self.say)

    @cached_property
    def _book(self) -> OrderBook:
        return OrderBook(self.rehearser.view, self.seat, self.say)

    def _review(self, rehearsal: Rehearsal) -> Screen:
        draft = rehearsal.draft
        whole = Sketch(opening=draft.opening, answers=draft.answers)
        if draft.plan and not draft.steps:
            return Screen(self.say(_("Nothing to decide")), self.say(_("As things stand, you would not be asked.")))

        if draft.answers:
            told = self.say.account(rehearsal), self.say.last_choice(rehearsal)
            outlook, cautions = self._outlook(rehearsal), self._cautions(rehearsal)
            body = _body(self._situation(), *told, outlook, cautions)
            confirm = Button(self.say(_("Confirm")), whole, Tone.FINAL)
            return Screen(self.say(_("Confirm this?")), body, [[confirm]], forecast=[*outlook, *cautions])

        if not draft.steps and not whole.is_asked:
            no_deals, no_orders = _("There are no deals to be made here."), _("There are no orders to give here.")
            return Screen(self.say(_("Nothing to decide")), self.say(no_deals if draft.opening == ASIDE else no_orders))

        question = draft.steps[0][0]
        reason = self.say(_("You hold nothing to play here. You are asked so that nobody can tell."))
        body = _body(self.say.notes(things_in(question.prompt)), self._situation(), self._openings(), [reason])
        return Screen(self.say(question.prompt), body, [[Button(self.say.answer(question, {}), whole, Tone.FINAL)]])

    def _form(self, sketch: Sketch, question: Question[Any]) -> tuple[Sketch, Form[Any]]:
        if issubclass(form_for(question), ChooseOne):
            sketch = sketch.untouched()
        elif sketch.opening == ASIDE and question.suggestion and not (sketch.picks or sketch.begun):
            # A counter-offer is there to be changed, so its suggestion is picked already.
            sketch = sketch.picked(carried_over(question))

        return sketch, (self.form or form_for(question))(question, sketch, self.say, self.rehearser.attempt)

    def _advised(self, rehearsal: Rehearsal, question: Question[Any]) -> Question[Any]:
        is_hopeless = any(move is question for move in self._forecaster.hopeless_moves(rehearsal))
        return replace(question, suggestion=None) if is_hopeless else question

    def _asking(self, sketch: Sketch, rehearsal: Rehearsal, question: Question[Any]) -> Screen:
        if question.topic == CoreTopic.ORDERS:
            return self._listing(question)

        asked, question = question, self._advised(rehearsal, question)
        sketch, form = self._form(sketch, question)
        rows, listing = form.rows(), form.listing()
        if question is not asked and not sketch.picks:
            form.hints.append(self.say(_("⚠ No move is suggested: an attack here has a chance of under 1%.")))

        proposal = form.proposal
        ahead = self._ahead(sketch.answered(proposal)) if proposal else rehearsal
        lines, buttons = self._proposing(sketch, rehearsal, ahead, question, proposal) if proposal else ([], [])
        consequences = [line for line in lines if line.startswith("- ")]
        if proposal and not listing:
            lines = [*self._proposed(sketch, question, proposal), *lines]
        if question.decline and not sketch.picks:
            buttons += [replace(each, role=Role.DECLINE) for each in self._declining(sketch, rehearsal, question)]
        if sketch.picks:
            cleared = sketch.picked({}) if sketch.opening == ASIDE else sketch.untouched()
            buttons.append(Button(self.say(_("Clear")), cleared))
        elif not proposal and form.suggestion():
            buttons.append(Button(self.say(_("As suggested")), sketch.untouched()))

        so_far, background = self.say.account(rehearsal), self._background(rehearsal, question, form)
        situation = self._lines(self.presenter.situation(rehearsal.draft.view))
        outlook = self._outlook(ahead)
        cautions = self._cautions(rehearsal, ahead if ahead and not ahead.question else None)
        body = _body(
            [self._heading(_("Your draft")), *so_far] if so_far else [],
            [note for note in background if note not in so_far],
            situation,
            self._lines(not_carried_over(question)) if sketch.opening == ASIDE else [],
            lines,
            outlook,
            cautions,
            self._openings() if sketch.is_asked else [],
            self._standing() if sketch.opening == ORDERS and not sketch.answers else [],
            form.hints,
            self._lines(self.presenter.ledger(self._book.view, self.seat)) if question.topic == CoreTopic.ASIDE else [],
        )
        rows = [*rows, *filter(None, [[*buttons, *form.extras]])]
        return Screen(
            self.say(question.prompt),
            body,
            rows,
            listing=listing,
            context=[*background, *situation],
            forecast=[*outlook, *cautions],
            consequences=consequences,
        )

    def _background(self, rehearsal: Rehearsal, question: Question[Any], form: Form[Any]) -> list[str]:
        """The effects of the last choice, of what the prompt names, and of the options.

        What the prompt names is left out if it is that choice, or if an option quotes the part that matters.
        """
        last = self.say.last_choice(rehearsal)
        told = [note.partition(": ")[0] for note in last]
        quoted = [self.say(option.detail) for option in question.options if option.detail]

        named = [
            note
            for note in self.say.notes(things_in(question.prompt))
            if note.partition(": ")[0] not in told and not any(note.endswith(quote) for quote in quoted)
        ]
        return list(dict.fromkeys([*last, *named, *form.notes]))

    def _proposed(self, sketch: Sketch, question: Question[Any], proposal: Answer) -> list[str]:
        lines = [self._heading(_("Your choice") if sketch.picks else _("Suggested"))]
        lines += [f"- {self.say.answer(question, {chosen: count})}" for chosen, count in proposal.items()]
        tally = question.tally(proposal)
        return [*lines, f"*{self.say(tally)}*"] if tally else lines

    def _proposing(
        self, sketch: Sketch, before: Rehearsal, ahead: Rehearsal | None, question: Question[Any], proposal: Answer
    ) -> tuple[list[str], list[Button]]:
        """Where the picks or the suggestion lead. If suggestions finish the draft, one button confirms it all."""
        lines: list[str] = []
        taken = sketch.answered(proposal)
        if ahead is None:
            refusal = question.refusal(proposal)
            return [f"*{self.say(refusal.reason)}*"] if refusal and not question.tally(proposal) else [], []

        onward = self.say(_("Next") if sketch.picks else _("Accept"))
        if ahead.question:
            return lines, [Button(onward, taken, Tone.FORWARD)]

        whole = Sketch(opening=sketch.opening, answers=ahead.draft.answers)
        account = self.say.account(ahead, len(before.entries))
        if whole == taken:
            if len(ahead.entries) > len(before.entries):
                lines += ["", self._heading(_("If you confirm")), *account]
            return lines, [Button(self.say(_("Confirm")), whole, Tone.FINAL)]

        lines += ["", self._heading(_("With the suggested next steps")), *account]
        step_by_step = Button(self.say(_("Step by step")), taken, Tone.FORWARD)
        return lines, [Button(self.say(_("Confirm all")), whole, Tone.FINAL), step_by_step]

    def _declining(self, sketch: Sketch, before: Rehearsal, question: Question[Any]) -> list[Button]:
        """Declining confirms as well, where it ends the draft and brings no news or warning."""
        declined, label = sketch.answered({}), self.say.answer(question, {})
        after = self.rehearser.attempt(declined)
        if after is None:
            return []

        if after.question or question.suggestion or (sketch.answers and len(after.entries) > len(before.entries)):
            return [Button(label, declined)]

        if not sketch.answers:
            return [Button(label, declined, Tone.FINAL)]

        buttons = [Button(self.say(_("Confirm")) + f" · {label}", declined, Tone.FINAL)]
        if (sketch.is_asked or (before.draft.plan and before.draft.steps)) and not question.reaction:
            buttons.append(Button(self.say(_("Confirm up to here")), sketch.answered(), Tone.FINAL))
        return buttons

    def _openings(self) -> list[str]:
        return [self._heading(_("Under Deals")), *(f"- {line}" for line in self._side.news)] if self._side.news else []

    @property
    def _forecaster(self) -> Forecaster:
        return Forecaster(self.rehearser, self.presenter)

    def _outlook(self, rehearsal: Rehearsal | None) -> list[str]:
        return self._lines([*self._forecaster.outlook(rehearsal).lines]) if rehearsal else []

    def _situation(self) -> list[str]:
        return self._lines(self.presenter.situation(self._book.view))

    def _cautions(self, *rehearsals: Rehearsal | None) -> list[str]:
        """For the draft as it is, and for what a green button would make of it."""
        lines = []
        for rehearsal in filter(None, rehearsals):
            if rehearsal.draft.opening != ASIDE:
                unadvised = [move.key for move in self._forecaster.hopeless_moves(rehearsal)]
                lines += self.say.cautions(rehearsal, unadvised)
                lines += self._lines(self.presenter.cautions(self._book.view, rehearsal.draft))

        return list(dict.fromkeys(lines))

    def _lines(self, texts: list[Text]) -> list[str]:
        return [self.say(text) for text in texts]

    def _ahead(self, sketch: Sketch) -> Rehearsal | None:
        """A draft with the suggestions that follow it."""
        rehearsal = self.rehearser.attempt(sketch)
        return rehearsal.following_suggestions() if rehearsal else None

    def _heading(self, text: Text) -> str:
        return f"**{self.say(text)}**"


def form_for(question: Question[Any]) -> type[Form[Any]]:
    match question:
        case Choose() if question.topic == CoreTopic.ASIDE:
            return DealsForm
        case Choose():
            return ChooseSeveral if question.most > 1 else ChooseOne
        case Pay():
            return PayForm
        case Move():
            return MoveForm
        case _:
            return AllocateForm


def _body(*sections: list[str]) -> str:
    """Join sections. Where they are too long together, the notes on effects give way to the draft."""
    body = "\n\n".join("\n".join(lines) for lines in sections if lines)
    if len(body) > BODY_LIMIT:
        body = "\n".join(line for line in body.splitlines() if not line.startswith(">"))

    return clip(body, BODY_LIMIT)
