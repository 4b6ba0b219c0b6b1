"""One pane for each page of `app`."""
