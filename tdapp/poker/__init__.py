"""The rules of one table, as pure functions."""
