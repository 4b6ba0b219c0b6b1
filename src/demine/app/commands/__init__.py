"""The command table, and the key map, menus and help that are made from it."""
