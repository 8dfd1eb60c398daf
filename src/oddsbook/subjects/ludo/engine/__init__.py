"""Games are simulated. One player alone is also solved exactly, as a check."""
