"""What is in the copy of Python's memory that the site starts from on a return."""

import gc
from importlib import import_module
from pkgutil import walk_packages

from codebreaker.session import features


def prepare() -> None:
    """Only import. A clock, a die or a file that was read here would be the same at each launch."""
    import_module("codebreaker.browser.game")
    for feature in walk_packages(features.__path__, f"{features.__name__}."):
        import_module(feature.name)
    gc.collect()
    gc.freeze()
