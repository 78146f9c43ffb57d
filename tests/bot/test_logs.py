import logging
import sys

from bot.operator.logs import Discreet
from engine.ti4.state import Game


def logged(failing, **fields):
    try:
        failing()
    except Exception:
        return Discreet().format(logging.makeLogRecord({"msg": "It failed", "exc_info": sys.exc_info(), **fields}))


def test_a_logged_fault_shows_its_place_and_no_card():
    card = "sabotage"

    text = logged(lambda: {}[card])

    assert "test_logs.py" in text
    assert text.endswith("KeyError")
    assert card not in text


def test_it_shows_neither_a_saved_game_nor_the_rule_that_was_running():
    saved = '{"format": 2, "chance": {"seed": "1234abcd"}, "stack": 1}'

    text = logged(lambda: Game.load(saved))

    assert text.endswith("ValidationError")
    assert "1234abcd" not in text
    assert "table.py" not in text


def test_asyncio_does_not_get_to_quote_an_exception():
    message = "Task exception was never retrieved\nfuture: <Task exception=KeyError('sabotage')>"

    text = logged(lambda: 1 / 0, name="asyncio", msg=message)

    assert "sabotage" not in text
