"""Benchmarks. Each module has a function `measure()` that yields figures, and `./test bench` prints them."""

from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules


@dataclass(frozen=True)
class Figure:
    """A measurement. One without a target is only reported."""

    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self):
        too_high = self.at_most is not None and not self.value <= self.at_most
        return too_high or (self.at_least is not None and not self.value >= self.at_least)

    def __str__(self):
        bounds = (("at most", self.at_most), ("at least", self.at_least))
        target = ", ".join(f"{words} {bound:,g}" for words, bound in bounds if bound is not None)
        verdict = target and ("MISSED" if self.missed else "ok")
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return f"  {self.name:<58}{value:>10} {self.unit:<7}{target:<17}{verdict}".rstrip()


def benchmarks():
    return [module.name for module in iter_modules(__path__) if not module.name.startswith("_")]


def figures_of(name):
    return list(import_module(f"{__name__}.{name}").measure())
