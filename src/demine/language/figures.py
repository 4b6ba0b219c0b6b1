"""Numbers, chances, times and dates, as people read them. JSON and CSV never use these."""

import time

from demine.language.catalogue import tr, tr_in, with_separators


def number(value: int) -> str:
    return with_separators(f"{value:,}")


def decimal(value: float, decimals: int) -> str:
    return with_separators(f"{value:.{decimals}f}")


def plain_number(value: float) -> str:
    """Write a number with no more decimals than it needs."""
    return with_separators(f"{value:g}")


def share(fraction: float, decimals: int = 0) -> str:
    """Write a fraction as a percentage."""
    return tr_in("percentage", "{number}%", number=decimal(fraction * 100, decimals))


def percent(chance: float) -> str:
    """Round a chance, but never into a certainty."""
    if 0 < chance < 0.01:
        return f"<{share(0.01)}"
    return f">{share(0.99)}" if 0.99 < chance < 1 else share(chance)


def seconds(time_ms: float, decimals: int = 3) -> str:
    return tr("{seconds} s", seconds=decimal(time_ms / 1000, decimals))


def date(unix_time: float) -> str:
    day = time.localtime(unix_time)
    return tr("{year}-{month:02}-{day:02}", year=day.tm_year, month=day.tm_mon, day=day.tm_mday)


def date_and_time(unix_time: float) -> str:
    day = time.localtime(unix_time)
    return tr(
        "{year}-{month:02}-{day:02} {hour:02}:{minute:02}",
        year=day.tm_year,
        month=day.tm_mon,
        day=day.tm_mday,
        hour=day.tm_hour,
        minute=day.tm_min,
    )
