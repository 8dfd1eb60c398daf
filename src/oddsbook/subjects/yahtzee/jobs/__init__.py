"""The jobs of the goals, and of each score card."""
