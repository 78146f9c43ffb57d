from engine.core.command import Command, apply
from engine.ti4.preparation.saves import load_table


def answer(table, option=None):
    """Answer the open question, by default as it suggests, and return the table as it is loaded again."""
    [question] = table.questions
    apply(
        table, Command(seat=question.seat, question=question.id, answer={option: 1} if option else question.suggest())
    )
    return load_table(table.save())


def finish(table):
    while table.questions:
        table = answer(table)
    return table.sequel()
