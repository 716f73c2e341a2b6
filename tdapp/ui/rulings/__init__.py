"""The Rulings page: finding a case, walking it, and the record of rulings and penalties."""
