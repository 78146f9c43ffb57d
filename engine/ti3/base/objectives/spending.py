"""Objectives that are paid for."""

from engine.ti3.rules.objectives import Objective
from engine.ti3.rules.payment import Currency


class TenResources(Objective):
    price = 10, Currency.RESOURCES


class TwentyResources(Objective):
    price = 20, Currency.RESOURCES
