from inspect import signature

from bot.games.presenter import Presenter
from bot.games.presenter_by_table import PresenterByTable
from engine.core.rules import G


def test_whatever_takes_a_view_is_handed_on_to_the_presenter_of_its_table():
    methods = {name: member for name, member in vars(Presenter).items() if callable(member) and name[0] != "_"}
    with_a_view = {
        name
        for name, method in methods.items()
        if any(p.annotation is G for p in signature(method).parameters.values())
    }

    assert {"moment", "pictures"} <= with_a_view <= vars(PresenterByTable).keys()
