"""Script questions that need no tournament file.

A module here answers the `do` of its own name, with hyphens for underscores, through `answer(fields) -> reply`.
"""
