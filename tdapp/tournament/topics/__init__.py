"""Commands and their events, a module for each topic."""

import pkgutil
from importlib import import_module


def load() -> None:
    """Make every command and event known by name."""
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
