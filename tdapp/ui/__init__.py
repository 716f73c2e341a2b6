"""The director's window and the room display."""
