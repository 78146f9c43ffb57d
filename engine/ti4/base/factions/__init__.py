"""A file to a faction: its abilities, units, technologies and promissory note."""
