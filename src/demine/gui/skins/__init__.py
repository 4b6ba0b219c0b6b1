"""Draws with the colours and shapes of `app.skins`."""
