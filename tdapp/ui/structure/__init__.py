"""Designing and editing the structure, and what goes with it: chips, templates and the finish."""
