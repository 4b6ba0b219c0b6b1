"""History, saved games and settings on disk. docs/storage.md describes the format."""
