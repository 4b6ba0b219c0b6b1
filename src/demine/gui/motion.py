"""Whether to animate."""

from demine.app.settings import Settings


def is_wanted(settings: Settings) -> bool:
    return settings.animate
