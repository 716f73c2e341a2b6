"""Spreadsheets in and out, and printed documents."""
