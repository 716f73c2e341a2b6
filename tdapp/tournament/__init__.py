"""A tournament's state, commands and events, one module for each topic."""
