"""Opening, exporting, importing and backing up."""
