"""What hands could set right at a real table. A fix logs what it has done, and is refused by public facts alone."""
