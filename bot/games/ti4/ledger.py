"""Debts and promises in words, and what else a player should know while dealing."""

from dataclasses import replace

from bot.games.ti4.cautions import cautions_on_offer
from engine.core.escaping import plain
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti4.deals import Debt
from engine.ti4.rules.debts import debts_of
from engine.ti4.state import Game

NOTED = _("{player} notes: {debt}.")
"""By this line, the words that a user has typed are found again when their data is deleted."""
PROMISING = _("-# `/trade` with `promise` puts your own words into an offer.")


def told_note(debt: Debt) -> Text:
    return replace(NOTED, values={"player": debt.noted_by, "debt": told_debt(debt)})


def told_debt(debt: Debt) -> Text:
    return _(
        "{debtor} owes {creditor} “{words}” (no. {number}, round {round})",
        debtor=debt.debtor,
        creditor=debt.creditor,
        words=plain(debt.words),
        number=debt.number,
        round=debt.round,
    )


def listed(debts: list[Debt]) -> list[Text]:
    return [_("**Debts and promises**"), *(_("- {line}", line=told_debt(debt)) for debt in debts)] if debts else []


def ledger(view: Game, seat: Seat) -> list[Text]:
    warnings = [line for offer in view.offers_to(seat) for line in cautions_on_offer(view, offer)]
    return [*warnings, *listed(debts_of(view, seat)), _("-# `/debt` notes and settles debts and promises."), PROMISING]
