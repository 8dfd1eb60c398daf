"""The boards section of the site."""
