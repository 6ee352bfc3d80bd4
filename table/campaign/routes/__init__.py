"""The GM's routes outside a fight."""

from . import builder, campaign, home, mending, setup

ROUTERS = (home.router, campaign.router, builder.router, mending.router, setup.router)
