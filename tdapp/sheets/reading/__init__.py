"""Sheets as people keep them: `grid` finds the cells, and `structures` and `players` say what they mean."""
