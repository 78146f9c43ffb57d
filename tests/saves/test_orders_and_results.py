"""What format 1 stored of orders and winners."""

import json

import pytest

from bot.host.faults import Report
from engine.core.orders import Countermand
from engine.core.result import Result
from tests.saves.ti4 import TI4

AS_A_PROCEDURE = {"at": "", "queue": [], "replies": {}, "asking": None, "procedure": "Countermand"}


@pytest.mark.parametrize(("points", "on_points"), [(10, True), (7, False)])
def test_a_winner_becomes_the_result(points, on_points):
    position = json.loads(next(save.snapshot for save in TI4.read(1) if save.shows == "action"))
    winner = position["winner"] = next(iter(position["players"]))
    position["players"][winner]["points"] = points

    assert TI4.rules.load(json.dumps(position)).result == Result((winner,), on_points)


@pytest.mark.parametrize("form", [AS_A_PROCEDURE, {"order": "Countermand"}])
def test_the_report_of_a_fault_is_read_with_the_orders_of_its_command(form):
    command = {"seat": "sol", "question": "orders", "answer": {}, "orders": [{"player": "sol", "keys": ["a"], **form}]}
    report = {"format": 1, "game": 1, "step": 1, "snapshot": "", "traceback": [], "command": command}

    assert Report.model_validate_json(json.dumps(report)).command.orders == [Countermand(player="sol", keys=["a"])]
