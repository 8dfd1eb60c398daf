"""The pages on simulated blackjack and card counting."""
