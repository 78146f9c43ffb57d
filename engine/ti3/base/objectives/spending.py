"""Objectives that are paid for."""

from engine.ti3.rules.objectives import Objective
from engine.ti3.rules.payment import Currency


class TenResources(Objective):
    price = 10, Currency.RESOURCES


class TwentyResources(Objective):
    price = 20, Currency.RESOURCES


class TenInfluence(Objective):
    price = 10, Currency.INFLUENCE


class TwentyInfluence(Objective):
    price = 20, Currency.INFLUENCE


class SixTradeGoods(Objective):
    trade_goods = 6


class TwelveTradeGoods(Objective):
    trade_goods = 12
