"""Twilight Imperium, fourth edition."""

from importlib import import_module
from pkgutil import walk_packages

# Rules, cards and factions register themselves on import, so adding a card touches no other file.
for _package in map(import_module, ("engine.ti4.rules", "engine.ti4.cards", "engine.ti4.factions")):
    for _module in walk_packages(_package.__path__, f"{_package.__name__}."):
        import_module(_module.name)
