"""A layer over the exact values of blackjack hands, and over its simulator."""
