"""Worked questions with known answers, asked as a script asks them."""

import json
from pathlib import Path

import pytest

from tdapp.cli.questions import bet, showdown
from tdapp.common.refusal import Refusal

FILES = sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_worked_answer(case):
    fields = dict(case["ask"])
    answer = {"bet": bet, "showdown": showdown}[fields.pop("do")].answer
    if case["expect"] == {"ok": False}:
        with pytest.raises(Refusal, match="fouled"):
            answer(fields)
        return
    reply = answer(fields)
    assert {key: reply[key] for key in case["expect"]} == case["expect"]
    assert reply["headline"] and reply["why"] and reply["rules"]
    assert "{" not in reply["headline"] + reply["say"] + reply["why"]
