"""Card counting: the count, the plays and bets that follow it, and their risk."""
