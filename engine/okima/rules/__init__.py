"""The rules, a file for each topic. A number in brackets is a line of the player aid."""
