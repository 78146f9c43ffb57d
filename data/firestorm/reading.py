"""Reading a file of cards. Every fault is reported with its line."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from data.firestorm.designs import Design
from data.firestorm.sense import objections


@dataclass(frozen=True, order=True)
class Fault:
    line: int
    reason: str


class Unreadable(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__("\n".join(f"line {fault.line}: {fault.reason}" for fault in faults))
        self.faults = faults


class Word(str):
    """It knows where it was written."""

    line = 1


class Loader(yaml.BaseLoader):
    """Takes every value as text, so that `on` and `no` are words like any other."""

    def construct_scalar(self, node: yaml.ScalarNode | yaml.MappingNode) -> Word:
        word = Word(node.value)
        word.line = node.start_mark.line + 1
        return word

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:  # type: ignore[type-arg]
        keys = [key.value for key, _value in node.value]
        for place, (key, _value) in enumerate(node.value):
            if key.value in keys[:place]:
                reason = f"“{key.value}” is there twice; a new card begins with `- ` or after `---`"
                raise Unreadable([Fault(key.start_mark.line + 1, reason)])

        return super().construct_mapping(node, deep)


def read_cards(text: str) -> list[Design]:
    """A list of cards in YAML, or one card in each document. Raises `Unreadable`."""
    designs: dict[str, Design] = {}
    faults: list[Fault] = []

    for written in _entries(text):
        line = _line_of(written) or 1
        try:
            design = Design.model_validate(written)
        except ValidationError as invalid:
            faults += [
                _fault(error, line) for error in invalid.errors() if error["type"] != "too_short" or not error["input"]
            ]
            continue

        faults += [Fault(line, f"{design.name}: {reason}") for reason in objections(design)]
        if designs.setdefault(design.id, design) is not design:
            faults.append(Fault(line, f"“{design.name}” is there twice"))

    if faults or not designs:
        raise Unreadable(sorted(set(faults)) or [Fault(1, "there is no card in it")])

    return list(designs.values())


@cache
def starter_set() -> tuple[Design, ...]:
    return tuple(read_cards(files(__package__).joinpath("cards.yaml").read_text(encoding="utf-8")))


def _entries(text: str) -> list[object]:
    try:
        documents = list(yaml.load_all(text, Loader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Unreadable([Fault(line, f"this is no YAML: {error.problem}")]) from None
    except yaml.YAMLError:
        raise Unreadable([Fault(1, "this is no text file")]) from None

    return [entry for each in documents if each for entry in (each if isinstance(each, list) else [each])]


def _fault(error: ErrorDetails, card_line: int) -> Fault:
    line = _line_of(error["input"]) or card_line
    field = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "a card")

    match error["type"]:
        case "value_error":
            return Fault(line, str(error["ctx"]["error"]))
        case "extra_forbidden":
            return Fault(line, f"unknown word “{field}”")
        case "enum" | "literal_error":
            return Fault(line, f"unknown word “{error['input']}”: it could be {error['ctx']['expected']}")
        case "missing":
            return Fault(line, f"“{field}” is missing")
        case "model_type":
            return Fault(line, f"{field} is written as `word: value`")
        case _:
            return Fault(line, f"{field}: {error['msg'].lower()}")


def _line_of(written: object) -> int | None:
    return next((word.line for word in _words(written)), None)


def _words(written: object) -> Iterator[Word]:
    if isinstance(written, Word):
        yield written
    elif isinstance(written, dict):
        yield from _words([part for pair in written.items() for part in pair])
    elif isinstance(written, list):
        yield from (word for part in written for word in _words(part))
