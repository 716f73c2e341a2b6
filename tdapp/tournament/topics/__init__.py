"""Commands and their events, a module for each topic."""
