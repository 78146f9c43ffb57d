"""A Babel extractor for the names and texts in this package's JSON files."""

import json
from collections.abc import Iterator
from typing import BinaryIO

WORDED_FIELDS = ("name", "full_name", "text", "unlock", "primary", "secondary", "typed")


def extract(
    file: BinaryIO, *_keywords_and_tags: object, **_options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """Each message of a file that holds one record per line, in the form Babel asks for."""
    for line_number, line in enumerate(file, start=1):
        if not line.startswith(b"{"):
            continue

        record = json.loads(line.rstrip().removesuffix(b","))
        for field in WORDED_FIELDS:
            if field in record:
                yield line_number, None, record[field], []
