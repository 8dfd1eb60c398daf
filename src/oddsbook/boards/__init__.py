"""Board games: where a token lands, exactly and by simulation."""
