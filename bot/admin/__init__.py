"""What a game's admins can do, and what keeps one who plays from gaining by it."""
