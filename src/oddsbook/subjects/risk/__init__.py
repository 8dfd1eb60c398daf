"""Risk: one throw of its dice, a whole battle, and a campaign."""
