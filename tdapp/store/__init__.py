"""The tournament file: an append-only SQLite log, and its backups."""
