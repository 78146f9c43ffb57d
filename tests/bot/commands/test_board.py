import pytest

from bot.games.ti4.module import MODULE as TI4


@pytest.fixture
def module():
    return TI4


async def test_anyone_can_have_the_real_pictures_on_demand(table):
    await table.restart()

    shown = await table.slash(table.dave, "board")

    assert [file.filename for file in shown.attachments] == ["galaxy.png", "sheets.png"]
    for file in shown.attachments:
        assert (await file.read()).startswith(b"\x89PNG")
        assert file.description


async def test_there_is_no_board_without_a_game(server):
    assert "no game in this channel" in (await server.slash(server.alice, "board")).content
