import ast
from pathlib import Path

import engine
from engine.core.topics import CoreTopic
from engine.ti4.computer.answers import ADVISERS, LEFT_TO_THE_SUGGESTION
from engine.ti4.topics import Topic

TOPICS = [*CoreTopic, *Topic]


def asked_about():
    """The names of the topics that the engine gives to a question, directly or as a default."""
    for path in Path(engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.arguments) or (isinstance(node, ast.keyword) and node.arg == "topic"):
                yield from (part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute))


def test_each_topic_has_an_adviser_or_is_expressly_left_to_the_suggestion():
    assert sorted([*ADVISERS, *LEFT_TO_THE_SUGGESTION]) == sorted(TOPICS)


def test_no_adviser_waits_for_a_topic_that_is_never_asked_about():
    assert {topic.name for topic in TOPICS} - set(asked_about()) == set()


def test_the_game_gives_no_topic_of_the_core_another_sense():
    assert set(CoreTopic).isdisjoint(Topic)
