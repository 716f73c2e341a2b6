"""The calculators for Tian Da Keng."""
