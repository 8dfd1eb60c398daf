"""Oczko, the Polish home game of 21: when to stop, and what the bank is worth."""
