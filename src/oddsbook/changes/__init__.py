"""What differs between two editions of the tables: for `oddsbook diff`, and for each build."""
