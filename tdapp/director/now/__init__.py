"""The sources of the agenda. Each module has `items(moment)`, and an `ORDER` among the others."""
