"""The blackjack section of the site."""
