"""The `mecatol` command. Each module of this package adds its own subcommands."""

from importlib import import_module
from pkgutil import iter_modules

import typer

# A traceback's local variables could hold the token, a seed or a hand.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

for _module in iter_modules(__path__, f"{__name__}."):
    import_module(_module.name)
