"""How demine looks, as JSON that every front end reads. docs/skins.md describes the files."""
