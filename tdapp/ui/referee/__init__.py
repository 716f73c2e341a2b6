"""The hand referee’s calculators. They gather facts and show answers; every rule is in `tdapp.poker`."""
