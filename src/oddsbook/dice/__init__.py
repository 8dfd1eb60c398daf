"""Dice: rolls, and their exact distributions."""
