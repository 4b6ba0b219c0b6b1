"""What a screen reader is given. docs/screen-readers.md says why it has this shape."""
