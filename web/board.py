"""The private routes of the page."""

from starlette.routing import BaseRoute

ROUTES: list[BaseRoute] = []
