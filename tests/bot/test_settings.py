"""`.env`, as editors save it."""

from pathlib import Path

import pytest

from bot.operator.settings import read_settings
from engine.core.question import Refusal
from engine.core.text import Wording

CLEAN = "# Für Mecatol\nDISCORD_TOKEN=abc.def\nMECATOL_DATABASE=Spiele/März.db\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "MECATOL_DATABASE"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    Path(".env").write_bytes(CLEAN.replace("\n", line_end).encode(encoding))

    settings = read_settings()

    assert (settings.token.get_secret_value(), settings.database) == ("abc.def", Path("Spiele/März.db"))
    assert "abc" not in repr(settings)


@pytest.mark.parametrize(
    "line",
    [
        '\ufeffDISCORD_TOKEN = "abc" ',
        "DISCORD_TOKEN=\nDISCORD_TOKEN=abc",
        "export DISCORD_TOKEN='abc'",
        "DISCORD_TOKEN=“abc”\nMECATOL_DATABASE=“”",
        "discord_token=\u00a0abc\u00a0",
        "DISCORD_TOKEN=abc # mine\nMECATOL_DATABASE=\nOTHER=1",
    ],
)
def test_quotes_and_spacing(line):
    Path(".env").write_text(line, encoding="utf-8")

    settings = read_settings()

    assert (settings.token.get_secret_value(), settings.database.name) == ("abc", "mecatol.db")


@pytest.mark.parametrize(
    ("name", "saved", "advice"),
    [
        (".env", CLEAN.encode("cp1252"), "save it as UTF-8"),
        (".env", rb"{\rtf1\ansi DISCORD_TOKEN=abc}", "plain text"),
        (".env", rb'MECATOL_DATABASE="C:\temp\new.db"', "without them"),
        (".env", b"DISCORD_TOKEN=abc\n\nMECATOL_DATABASE games.db\n", "Line 3"),
        (".env", b"MECATOL_DATABASE=~nobody-of-that-name/games.db", "home folder"),
        (".env", b"DISCORD_TOKEN=\nabc.def\n", "Line 2 of .env is not of the form"),
        (".env", b'"DISCORD_TOKEN=abc" \r\n', "Line 1 of .env is not of the form"),
        (".env", b"MECATOL_DATABSE=games.db", "They are DISCORD_TOKEN, MECATOL_DATABASE,"),
        (".env", b"DISCORD_TOKEN=abc\n# From the example\nDISCORD_TOKEN=\n", "Line 3 of .env sets DISCORD_TOKEN"),
        (".env.txt", CLEAN.encode(), "named .env"),
    ],
)
def test_what_cannot_be_read_is_explained(name, saved, advice):
    Path(name).write_bytes(saved)

    with pytest.raises(Refusal) as refused:
        read_settings()

    assert advice in Wording()(refused.value.reason)
