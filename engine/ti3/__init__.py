"""Twilight Imperium, third edition."""

from importlib import import_module
from pkgutil import walk_packages

# Rules, cards, races and options register themselves on import, so adding one touches no other file.
for _name in ("rules", "base", "se", "orders"):
    _package = import_module(f"{__name__}.{_name}")
    for _module in walk_packages(_package.__path__, f"{_package.__name__}."):
        import_module(_module.name)
