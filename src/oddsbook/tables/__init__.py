"""The tables: each one's declaration, the builders that fill it, and the one writer."""
