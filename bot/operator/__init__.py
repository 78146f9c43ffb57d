"""What concerns whoever runs the bot: its settings, its log and its check-up."""
