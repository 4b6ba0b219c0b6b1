"""What every page with a board shares: the scene, its speech, the cursor, and hints."""
