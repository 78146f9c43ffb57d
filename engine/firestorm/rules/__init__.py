"""The rules, by the topics of the rulebook."""
