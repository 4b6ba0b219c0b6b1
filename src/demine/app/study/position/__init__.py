"""A position that can be edited, with its odds and its chance to win."""
