"""The docs' links lead somewhere, the README leads to every page, and the worked examples are real code."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def links_of(page):
    targets = re.findall(r"\]\((?![a-z]+:)([^)\s#]*)#?([^)\s]*)\)", page.read_text("utf-8"))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [ROOT / "README.md", ROOT / "CHANGELOG.md", *PAGES], ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    broken = [
        (to, anchor) for to, anchor in links_of(page) if not to.exists() or (anchor and anchor not in anchors_of(to))
    ]

    assert broken == []


def test_the_readme_leads_to_every_page():
    assert {page.resolve() for page in PAGES} <= {to for to, _anchor in links_of(ROOT / "README.md")}


@pytest.mark.parametrize("name", ["adding-a-card.md", "adding-a-game.md"])
def test_a_worked_example_is_the_code_that_it_names(name):
    page = (ROOT / "docs/developing" / name).read_text("utf-8")
    examples = re.findall(r"(?s)```python\n# (\S+)\n(.*?)```", page)

    assert len(examples) == page.count("```python") > 0
    for source, example in examples:
        code = (ROOT / source).read_text("utf-8")
        assert [part for part in example.split("\n\n\n") if part not in code] == [], source
