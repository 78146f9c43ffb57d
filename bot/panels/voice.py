"""Putting options, answers and log lines into the words of a panel."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from bot.panels.rehearsal import Rehearsal
from bot.panels.screen import ITEM_LIMIT, Item
from bot.panels.sketch import Sketch
from engine.core.command import ASIDE
from engine.core.question import HOLD, Answer, Choose, Option, Question
from engine.core.text import Glossary, Text, Value, Verbatim, Wording, _

PLAYERS = ("player", "partner")


def things_in(text: Text) -> list[Value]:
    """What a text names, apart from the players."""
    return [value for gap, value in text.values.items() if gap not in PLAYERS]


@dataclass(frozen=True)
class Voice:
    glossary: Glossary
    language: str

    def __call__(self, value: Value) -> str:
        return Wording(self.glossary, self.language)(value)

    def name(self, option: Option[Any]) -> str:
        words = self(option.name)
        return words[:1].upper() + words[1:]

    def effect(self, option: Option[Any]) -> str:
        """All there is to know about an option, on one line."""
        in_label = things_in(option.label) if option.label and not option.detail else []
        effects = (self.glossary.effect(thing) for thing in (option.id, *in_label) if isinstance(thing, str))
        texts = [self(text) for text in (option.detail, option.effect or next(filter(None, effects), None)) if text]
        return " ".join(" · ".join(dict.fromkeys(texts)).split())

    def item(
        self, option: Option[Any], leads_to: Sketch, *, label: str = "", aside: str = "", ticked: bool = False
    ) -> Item:
        """An option in a menu. An effect that does not fit is never cut, but pointed to."""
        name, effect = self.name(option), self.effect(option)
        description = " · ".join(filter(None, (aside, effect)))
        if len(description) <= ITEM_LIMIT:
            return Item(label or name, leads_to, description, ticked)

        pointer = " · ".join(filter(None, (aside, self(_("↑ The whole text is above")))))
        return Item(label or name, leads_to, pointer, ticked, self.note(name, effect))

    def counted(self, option: Option[Any], count: int) -> str:
        return f"{count} × {self.name(option)}" if option.most > 1 else self.name(option)

    def answer(self, question: Question[Any], answer: Answer) -> str:
        if not answer and question.decline:
            return self(question.decline)

        if HOLD in answer:
            return self(_("Wait and see"))

        return ", ".join(self.counted(option, answer[option.id]) for option in question.options if option.id in answer)

    def note(self, name: str, effect: str) -> str:
        return f"> **{name}**: {effect}"

    def notes(self, things: Iterable[object]) -> list[str]:
        """The effects of those of these things that have one."""
        effects = {thing: self.glossary.effect(thing) for thing in things if isinstance(thing, str)}
        return [self.note(self(thing), " ".join(self(effect).split())) for thing, effect in effects.items() if effect]

    def account(self, rehearsal: Rehearsal, start: int = 0) -> list[str]:
        """What a draft would do, from one of its log lines on."""
        lines, is_deal = [], rehearsal.draft.opening == ASIDE
        for entry in rehearsal.entries[start:]:
            lines += [f"- {self(entry.text)}", *self.notes(entry.cards)]

        for question, answer in rehearsal.untold:
            if question.reaction and not answer:
                continue

            chosen = self.answer(question, answer)
            lines.append(f"- {self(question.prompt)} → {chosen}" if answer or is_deal else f"- {chosen}")
            if is_deal and not isinstance(question, Choose):
                terms = (question.by_id[option] for option in answer)
                lines += [self.note(self.name(term), self.effect(term)) for term in terms if self.effect(term)]

        return lines

    def cautions(self, rehearsal: Rehearsal, unadvised: Collection[str]) -> list[str]:
        """A warning for each time that the draft declines what the game suggests, such as scoring.

        The suggestions of the `unadvised` questions, named by their keys, have not been made to the player.
        """
        return [
            self(_("⚠ {prompt}: you pass up {choice}.", prompt=question.prompt, choice=Verbatim(passed_up)))
            for question, answer in rehearsal.draft.steps
            if not answer
            and question.suggestion
            and question.key not in unadvised
            and (passed_up := self.answer(question, question.suggest()))
        ]

    def last_choice(self, rehearsal: Rehearsal) -> list[str]:
        """The full effect of what was chosen last, of which a menu may have shown only the beginning."""
        chosen = [(question, answer) for question, answer in rehearsal.draft.steps if answer]
        if not chosen or not isinstance(chosen[-1][0], Choose):
            return []

        question, answer = chosen[-1]
        if HOLD in answer:
            return [self(_("You are asked again once the players before you have shown what they do."))]

        options = [question.by_id[option] for option in answer]
        shown = {card for entry in rehearsal.entries for card in entry.cards}
        unexplained = [option for option in options if self.effect(option) and option.id not in shown]
        return [self.note(self.name(option), self.effect(option)) for option in unexplained]
