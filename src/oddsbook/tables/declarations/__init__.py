"""What each table is and what its columns mean, one subject a file."""
