"""What the operator sets, in the environment or in a `.env` file in the working directory."""

import json
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

from dotenv.parser import parse_stream
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.web.hosted.site import Site
from engine.core.question import Refusal
from engine.core.text import Verbatim, _

ENV_FILE = Path(".env")
MISNAMED = (Path(".env.txt"), Path(".env.rtf"))
"""What Notepad and TextEdit make of the name."""

DATABASE = Path("mecatol.db")
WEB_ADDRESS, WEB_PORT = "127.0.0.1", "8420"
PORTS = range(1, 65536)
THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]")

Unquoted = BeforeValidator(
    lambda value: value.strip().strip("\"'“”„‘’‚«»").strip() if isinstance(value, str) else value
)
OrDefault = BeforeValidator(lambda value: value or DATABASE)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    token: Annotated[SecretStr, Unquoted] = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, OrDefault, Unquoted, AfterValidator(Path.expanduser)] = Field(
        default=DATABASE, validation_alias="MECATOL_DATABASE"
    )
    web_url: Annotated[str, Unquoted] = Field(default="", validation_alias="MECATOL_WEB_URL")
    web_address: Annotated[str, Unquoted] = Field(default="", validation_alias="MECATOL_WEB_ADDRESS")
    web_port: Annotated[str, Unquoted] = Field(default="", validation_alias="MECATOL_WEB_PORT")

    def site(self) -> Site | None:
        """None if the bot is to open no port. Raises a `Refusal` that names the setting at fault."""
        if not self.web_url:
            return None

        return Site(_origin(self.web_url), _address(self.web_address or WEB_ADDRESS), _port(self.web_port or WEB_PORT))


NAMES = [str(field.validation_alias) for field in Settings.model_fields.values()]


def read_settings() -> Settings:
    """Raises a `Refusal` that says what to do about a file that cannot be read."""
    try:
        encoding = _encoding()
        _check_lines(encoding)
        settings = Settings(_env_file=ENV_FILE, _env_file_encoding=encoding)
    except UnicodeError:
        raise Refusal(_("The file .env cannot be read: save it as UTF-8.")) from None
    except RuntimeError:
        raise Refusal(_("MECATOL_DATABASE begins with a home folder that does not exist.")) from None
    except OSError as error:
        raise Refusal(_("The file .env cannot be read: {cause}.", cause=Verbatim(error.strerror or ""))) from None

    if any(letter < " " for letter in str(settings.database)):
        raise Refusal(_("In .env, double quotes change what a backslash means. Write MECATOL_DATABASE without them."))

    return settings


def _origin(typed: str) -> str:
    """As a browser writes it. A site that shared it with the table could act for the players."""
    try:
        url = HttpUrl(typed if "://" in typed else f"https://{typed}")
    except ValueError:
        raise Refusal(_("MECATOL_WEB_URL is no address such as https://mecatol.example.")) from None

    if url.path != "/" or url.query or url.fragment or url.username or url.password:
        raise Refusal(_("MECATOL_WEB_URL needs a host name of its own and no path, as in https://mecatol.example."))

    if url.scheme != "https" and url.host not in THIS_MACHINE:
        raise Refusal(_("MECATOL_WEB_URL has to begin with https://, or others could read the players' cards."))

    return str(url).rstrip("/?#")


def _address(typed: str) -> str:
    try:
        return WEB_ADDRESS if typed.casefold() == "localhost" else str(ip_address(typed.strip("[]")))
    except ValueError:
        raise Refusal(_("MECATOL_WEB_ADDRESS is no IP address such as 127.0.0.1.")) from None


def _port(typed: str) -> int:
    if not (typed.isdecimal() and int(typed) in PORTS):
        raise Refusal(_("MECATOL_WEB_PORT is no number from 1 to 65535."))

    return int(typed)


def _check_lines(encoding: str | None) -> None:
    """A line that is passed over could be the one that names the database."""
    if encoding is None:
        return

    with ENV_FILE.open(encoding=encoding) as file:
        lines = [line for line in parse_stream(file) if line.error or line.key]

    given = set()
    for line in lines:
        text, name = line.original.string, (line.key or "").upper()
        number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
        if line.value is None or '"' in name:
            raise Refusal(_("Line {number} of .env is not of the form NAME=value.", number=number))

        if name.startswith("MECATOL") and name not in NAMES:
            raise Refusal(_("Line {number} of .env names no setting. They are {names}.", number=number, names=NAMES))

        if name in given:
            raise Refusal(_("Line {number} of .env sets {name} a second time.", number=number, name=Verbatim(name)))

        if line.value and name in NAMES:
            given.add(name)


def _encoding() -> str | None:
    if not ENV_FILE.is_file():
        for file in filter(Path.exists, MISNAMED):
            raise Refusal(
                _("There is no .env, but {file}: save it as plain text named .env.", file=Verbatim(file.name))
            )
        return None

    saved = ENV_FILE.read_bytes()
    if saved.startswith(rb"{\rtf"):
        raise Refusal(_("The file .env is rich text: save it as plain text."))

    return json.detect_encoding(saved)
