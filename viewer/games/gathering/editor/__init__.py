"""The map editor, and the menu's gallery of maps."""
