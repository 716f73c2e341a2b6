"""The command line and the JSON Lines interface."""
