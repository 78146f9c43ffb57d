"""The short forms and keywords that players type."""

from data.records import Record, read


class Abbreviation(Record):
    id: str
    typed: str
    """Separated by commas, and translated as one message: a language lists as many as it needs."""


ABBREVIATIONS = read(Abbreviation, "ti4/abbreviations.json")
