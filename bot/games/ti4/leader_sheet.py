"""A player's leaders and captured units, in words."""

from data.ti4 import CardId, Leader, Rank
from engine.core.question import Seat
from engine.core.text import Text, Value, _
from engine.ti4.rules.capture import captives, count_captives
from engine.ti4.rules.leaders import commanders_of, purged_leaders, unlock_progress
from engine.ti4.state import Game


def unlock_line(leader: Leader) -> Text:
    condition = _("You have scored 3 objectives.") if leader.rank is Rank.HERO else Text(leader.unlock)
    return _("Unlock: {condition}", condition=condition)


def leader_lines(view: Game, seat: Seat) -> list[Text]:
    sheet = view.players[seat]
    cards = dict.fromkeys([*sheet.leaders, *commanders_of(view, seat), *sheet.locked])
    purged = [_("> {card}: {effect}", card=card, effect=_("purged")) for card in purged_leaders(view, seat)]
    return [*(_leader(view, seat, card) for card in cards), *purged]


def _leader(view: Game, seat: Seat, card: CardId) -> Text:
    sheet, leader = view.players[seat], view.box.leaders[card]
    details: Value = leader.rank
    effect = Text(leader.text)

    if card in sheet.locked:
        state = _("locked")
        if progress := unlock_progress(view, seat, card):
            state = _("locked at {reached} of {needed}", reached=progress[0], needed=progress[1])

        details = _("{details}, {detail}", details=details, detail=state)
        effect = _("{effect} {unlock}", effect=effect, unlock=unlock_line(leader))
    elif card in sheet.exhausted:
        details = _("{details}, {detail}", details=details, detail=_("exhausted"))
    elif card not in sheet.leaders:
        details = _("{details}, {detail}", details=details, detail=_("shared by {player}", player=leader.faction))

    if goods := sheet.stashed_goods.get(card):
        details = _("{details}, {detail}", details=details, detail={"trade_good": goods})

    name = _("{thing} ({details})", thing=_("**{card}**", card=card), details=details)
    return _("> {card}: {effect}", card=name, effect=effect)


def foreign_token_lines(view: Game, seat: Seat) -> list[Text]:
    owners = view.players[seat].foreign_tokens
    return [_("> {players}", players=owners)] if owners else []


def captive_lines(view: Game, seat: Seat) -> list[Text]:
    held = captives(view, seat)
    return [
        _("> {card}: {effect}", card=owner, effect=count_captives(unit for unit in held if unit.owner == owner))
        for owner in dict.fromkeys(unit.owner for unit in held)
    ]
