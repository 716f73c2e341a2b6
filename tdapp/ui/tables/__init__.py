"""Tables drawn as tables."""
