from copy import copy
from dataclasses import replace

import pytest

from bot.games.presenter import Presenter
from bot.games.ti3.module import MODULE
from bot.games.ti3.presenter import TI3Presenter


class Undrawn(TI3Presenter):
    pictures, illustration = Presenter.pictures, Presenter.illustration


@pytest.fixture
def module():
    """The game as it is once players are offered it, without its pictures."""
    rules = copy(MODULE.rules)
    rules.offering = MODULE.rules.offering.including_unfinished()
    return replace(MODULE, rules=rules, presenter=Undrawn())
