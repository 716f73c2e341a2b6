"""The tournament on the room's own network: pages for players, TVs and floor staff."""
