"""Where the mines go."""
