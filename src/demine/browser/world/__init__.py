"""The world that `app` gets in a browser: no threads, and a history that IndexedDB keeps."""
