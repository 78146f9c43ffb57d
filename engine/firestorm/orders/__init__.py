"""Standing choices: when a player is asked, and what is answered for them."""
