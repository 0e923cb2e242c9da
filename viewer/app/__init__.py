"""The application round the table: the window, the menu, the dialogs and what is stored."""
