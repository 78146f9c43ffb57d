"""Whole games of any kind played by the machine, to find faults in the rules and to measure the computer players."""
