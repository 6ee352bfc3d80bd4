"""The GM's routes outside a fight."""

from . import builder, campaign, home, setup

ROUTERS = (home.router, campaign.router, builder.router, setup.router)
