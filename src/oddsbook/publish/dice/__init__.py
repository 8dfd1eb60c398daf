"""The dice section of the site."""
