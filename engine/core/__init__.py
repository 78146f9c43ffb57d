"""What any turn-based game needs: procedures, questions, commands, dice, a log and views."""
