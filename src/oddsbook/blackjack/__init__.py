"""Blackjack: its house rules, and their exact analysis."""
