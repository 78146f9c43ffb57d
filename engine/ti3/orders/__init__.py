"""What players may say ahead."""
