"""The one place where games ask for the date."""

from datetime import date


def today() -> date:
    return date.today()
