"""The browser's front end, as far as it is Python. It runs in a Worker, and `web/` draws it."""
