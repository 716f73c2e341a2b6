"""A desktop app for directors of live poker tournaments."""
