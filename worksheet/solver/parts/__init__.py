"""One module for each family of parts. Importing a module registers its kinds."""

from importlib import import_module
from pkgutil import iter_modules

from worksheet.solver.kinds import KINDS

__all__ = ["KINDS"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
