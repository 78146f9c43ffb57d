"""The Discord front end: it turns interactions into requests to the host, and the host's letters into messages."""
