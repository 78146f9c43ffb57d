"""A seat's panel, as the page lays it out."""

from itertools import groupby
from typing import Any

from bot.panels.screen import Button, Errand, Listing, Menu, Screen
from bot.panels.sketch import Slot
from bot.web import schema
from bot.web.markup import css_of, text_of
from bot.web.sight import Sight
from engine.core.draft import Draft
from engine.core.table import Table

WARNING_SIGN = "⚠"
HAVE_TABS = (Errand.TURN, Errand.DEALS, Errand.ORDERS, Errand.HAND, Errand.MAP)


def panel_of(sight: Sight, slot: Slot, screen: Screen, draft: Draft[Any] | None) -> schema.Panel:
    markup, question = sight.markup, draft.question if draft else None
    hint = sight.tabletop.hint(question.topic) if question else None
    set_apart = {*screen.context, *screen.forecast}
    controls = screen.keyed.items()

    return schema.Panel(
        slot=slot,
        stamp=screen.stamp,
        title=text_of(screen.title),
        holdings=screen.holdings,
        purse=_purse(sight),
        rule=question.rule if question else None,
        hint=markup.text(hint) if hint else None,
        context=markup.message("\n".join(screen.context)),
        odds=markup.message("\n".join(line for line in screen.forecast if not line.startswith(WARNING_SIGN))),
        warnings=markup.message("\n".join(line for line in screen.forecast if line.startswith(WARNING_SIGN))),
        consequences=" ".join(map(_as_sentence, screen.consequences)),
        body=markup.message("\n".join(line for line in screen.body.splitlines() if line not in set_apart)),
        listing=_listing(sight, screen.listing, draft.view) if screen.listing and draft else None,
        menus=[_menu(key, menu) for key, menu in controls if isinstance(menu, Menu)],
        buttons=[_button(key, each) for key, each in controls if isinstance(each, Button) and key not in HAVE_TABS],
    )


def _as_sentence(item: str) -> str:
    """The items of a list are run together, so each needs an end."""
    words = text_of(item.removeprefix("- "))
    return words if words.endswith((".", "!", "?", "…")) else f"{words}."


def _purse(sight: Sight) -> list[schema.Amount]:
    assert sight.seat
    text = sight.markup.text
    return [
        schema.Amount(figure=text(each.figure), label=text(each.label), colour=each.colour and css_of(each.colour))
        for each in sight.tabletop.purse(sight.view, sight.seat)
    ]


def _button(key: str, button: Button) -> schema.Button:
    return schema.Button(key=key, label=text_of(button.label), tone=button.tone.name.lower(), role=button.role)


def _menu(key: str, menu: Menu) -> schema.Menu:
    items = [
        schema.Item(label=text_of(item.label), description=text_of(item.note.partition(": ")[2] or item.description))
        for item in menu.items
    ]
    return schema.Menu(key=key, label=menu.placeholder.rstrip("… "), items=items)


def _listing(sight: Sight, listing: Listing, view: Table) -> schema.Listing:
    assert sight.seat
    targets = [
        target
        for topic, choices in groupby(listing.choices, lambda choice: choice.topic)
        for target in sight.tabletop.targets(view, sight.seat, topic, [choice.option for choice in choices])
    ]
    choices = [
        schema.Choice(
            id=choice.id,
            label=text_of(choice.label),
            description=sight.markup.message(choice.description),
            group=text_of(choice.group),
            count=choice.count,
            most=choice.most,
            can_add=choice.more is not None,
            can_remove=choice.fewer is not None,
            obstacle=text_of(choice.obstacle),
            regions=list(target.regions),
            is_obvious=target.is_obvious,
            goal=target.goal,
        )
        for choice, target in zip(listing.choices, targets, strict=True)
    ]
    return schema.Listing(
        stamp=listing.stamp,
        takes_one=listing.takes_one,
        is_suggested=listing.is_suggested,
        tally=text_of(listing.tally),
        choices=choices,
    )
