"""Fan Fan Le: the table as the room sees it, and the page that plays it."""
