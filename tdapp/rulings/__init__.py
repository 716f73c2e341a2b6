"""The library of cases, the walker and search."""
