"""Script questions that need no tournament file.

A module here answers the `do` of its own name, through `answer(fields) -> reply`.
"""
