"""The GM's routes outside a fight."""

from . import campaign, forms, home, setup, sheets

ROUTERS = tuple(module.router for module in (home, campaign, forms, sheets, setup))
