"""What the operator sets, in the environment or in a `.env` file in the working directory."""

import json
from pathlib import Path
from typing import Annotated

from dotenv.parser import parse_stream
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from engine.core.question import Refusal
from engine.core.text import Verbatim, _

ENV_FILE = Path(".env")
MISNAMED = (Path(".env.txt"), Path(".env.rtf"))
"""What Notepad and TextEdit make of the name."""

DATABASE = Path("mecatol.db")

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
