"""Printed sheets: black on white, laid out in units of 1/96 inch."""
