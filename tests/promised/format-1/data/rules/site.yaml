format: 1
address: https://example.org/odds/
