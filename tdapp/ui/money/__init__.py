"""The dialogs and lists that deal with money."""
