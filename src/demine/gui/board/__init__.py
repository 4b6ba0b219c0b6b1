"""The widget that shows a scene, and takes the pointer."""
