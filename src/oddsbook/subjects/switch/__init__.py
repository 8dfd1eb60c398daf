"""Blackjack Switch: two hands, whose second cards the player may exchange."""
