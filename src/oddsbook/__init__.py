"""A reference book of game odds that anyone can rebuild."""
