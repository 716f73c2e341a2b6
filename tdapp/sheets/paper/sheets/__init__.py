"""What there is to print. Each module has `SHEETS`, and an `ORDER` among the others."""
