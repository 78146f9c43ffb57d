"""The ranking, on the rules of a game that it has never heard of."""

import pytest

from bot.lookup.corpus import Corpus, Document, Section
from bot.lookup.index import Hit, Index
from bot.lookup.language import Language

RULES = {
    "en": {
        "pawn": ["a pawn steps forward", "a pawn captures diagonally"],
        "castling": ["the king jumps over the rook", "not while in check"],
        "clock": ["whoever runs out of time loses"],
        "lot": ["a die decides the colours"],
    },
    "de": {
        "pawn": ["der bauer zieht vorwarts", "der bauer schlagt diagonal"],
        "castling": ["der konig springt uber den turm", "nicht im schach"],
        "clock": ["wer die bedenkzeit verbraucht verliert die partie"],
        "lot": ["ein wurfel bestimmt die farben"],
    },
}
FILLER = {"en": "a the how does what in", "de": "der die den wie im"}


def corpus(code, rules, filler="", synonyms=()):
    documents = [
        Document(topic, [topic], [], {number: Section(text.split()) for number, text in enumerate(texts)})
        for topic, texts in rules.items()
    ]
    return Corpus(Language(code, filler.split(), synonyms), documents)


def ranked(question, *corpora):
    index = Index(corpora, spelled_out=lambda _word: [], corrected=lambda _word, _known: [])
    return index.ranked(question.split(), lambda _document: 1, on_topic=False)


def found(question, synonyms=()):
    return ranked(question, *(corpus(code, rules, FILLER[code], synonyms) for code, rules in RULES.items()))


@pytest.mark.parametrize("question", ["pawns capturing", "wie schlagt bauern", "pawn schlagt"])
def test_words_are_found_with_any_ending_and_in_any_language(question):
    assert found(question) == [Hit("pawn", 1)]


def test_a_synonym_counts_only_if_the_game_lists_it():
    assert found("leap", synonyms=[["jump", "leap"]]) == [Hit("castling", 0)]
    assert found("leap") == []


def test_the_word_itself_beats_its_synonym():
    rules = {"a": ["leap"], "b": ["jump"], "c": ["jump"]}

    assert [hit.id for hit in ranked("jump", corpus("en", rules, synonyms=[["jump", "leap"]]))] == ["b", "c", "a"]


def test_a_compound_is_found_by_its_parts():
    assert found("turmkonig") == [Hit("castling", 0)]
    assert found("turmfalke") == []


def test_what_is_filler_in_one_language_is_a_word_in_another():
    assert found("what does a die") == [Hit("lot", 0)]
    assert found("wie die der") == []


def test_words_that_stand_together_beat_the_same_words_apart():
    rules = {"apart": ["white moves queen"], "together": ["white queen moves"]}

    assert ranked("white queen", corpus("en", rules))[0].id == "together"


def test_a_whole_name_beats_the_same_words_in_two_other_names():
    def document(name, *keywords):
        return Document(name, [], [keyword.split() for keyword in keywords], {0: Section(["text"])})

    documents = [document("apart", "white pawn", "black queen"), document("whole", "white queen")]

    assert ranked("white text queen", Corpus(Language("en", [], []), documents))[0].id == "whole"


def test_the_rest_of_a_document_speaks_for_its_passage():
    rules = {"a": ["king", "pawn"], "b": ["king", "rook"], "c": ["rook", "pawn"]}

    assert ranked("king rook", corpus("en", rules))[0].id == "b"


def test_a_language_without_a_stemmer_is_searched_as_it_is_written():
    assert ranked("mfalme", corpus("sw", {"king": ["mfalme"], "rook": ["ngome"]})) == [Hit("king", 0)]
