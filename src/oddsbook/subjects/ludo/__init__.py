"""Chińczyk, the Polish Ludo: how long a game lasts, and what seat, rules and choices are worth."""
