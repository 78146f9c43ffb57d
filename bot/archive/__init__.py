"""Games as files, and the upkeep of a database. It all works beside a running bot, on a connection of its own."""
