"""Packages whose modules each add something, so that a new feature needs no line in a central list."""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType


@cache
def modules(package: str) -> list[ModuleType]:
    """Every module of the package, by its `ORDER` where it has one."""
    names = [module.name for module in pkgutil.iter_modules(import_module(package).__path__)]
    return sorted(
        (import_module(f"{package}.{name}") for name in names), key=lambda module: getattr(module, "ORDER", 0)
    )
