"""What the operator sets, in the environment or in a `.env` file in the working directory."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default=Path("mecatol.db"), validation_alias="MECATOL_DATABASE"
    )
