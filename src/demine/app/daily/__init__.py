"""The Daily page: one board a day, with a calendar and a streak."""
