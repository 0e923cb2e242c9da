"""What the table can say about a game in play: threats, reasons, warnings and who is ahead."""
