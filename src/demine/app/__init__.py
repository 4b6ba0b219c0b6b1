"""One game being played: clock, saving, hints and records. Knows no toolkit."""
