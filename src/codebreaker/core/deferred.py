"""Puts off loading a module. docs/architecture.md says where that is done."""

from importlib import import_module


class DeferredModule:
    """Stands for a module, and imports it when one of its names is first used, on any thread."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        return getattr(import_module(self._name), attribute)
