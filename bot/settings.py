"""What the operator sets, in the environment or in a `.env` file in the working directory."""

import json
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from engine.core.question import Refusal
from engine.core.text import Verbatim, _

ENV_FILE = Path(".env")
MISNAMED = (Path(".env.txt"), Path(".env.rtf"))
"""What Notepad and TextEdit make of the name."""

Unquoted = BeforeValidator(
    lambda value: value.strip().strip("\"'“”„‘’‚«»").strip() if isinstance(value, str) else value
)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    token: Annotated[SecretStr, Unquoted] = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, Unquoted, AfterValidator(Path.expanduser)] = Field(
        default=Path("mecatol.db"), validation_alias="MECATOL_DATABASE"
    )


def read_settings() -> Settings:
    """Raises a `Refusal` that says what to do about a file that cannot be read."""
    try:
        settings = Settings(_env_file=ENV_FILE, _env_file_encoding=_encoding())
    except UnicodeError:
        raise Refusal(_("The file .env cannot be read: save it as UTF-8.")) from None
    except OSError as error:
        raise Refusal(_("The file .env cannot be read: {cause}.", cause=Verbatim(error.strerror or ""))) from None

    if any(letter < " " for letter in str(settings.database)):
        raise Refusal(_("In .env, double quotes change what a backslash means. Write MECATOL_DATABASE without them."))

    return settings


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
