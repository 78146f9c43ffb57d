"""Twilight Imperium, fourth edition."""

from importlib import import_module
from pkgutil import walk_packages

# Rules, cards, factions and orders register themselves on import, so adding a card touches no other file.
for _name in ("rules", "base", "pok", "codex", "orders", "preparation", "fixes"):
    _package = import_module(f"{__name__}.{_name}")
    for _module in walk_packages(_package.__path__, f"{_package.__name__}."):
        import_module(_module.name)
