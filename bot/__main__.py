"""`python -m bot` is the `mecatol` command."""

from bot.cli import app

app(prog_name="mecatol")
