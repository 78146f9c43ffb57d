"""Which language a reader gets, the catalogues, and the markup of messages."""
