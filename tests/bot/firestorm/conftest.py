import pytest

from tests.bot.firestorm.offered import OFFERED


@pytest.fixture
def module():
    return OFFERED
