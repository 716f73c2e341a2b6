"""The single writer, and the read-only views that front ends show."""
