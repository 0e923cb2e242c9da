"""The campaign: its page, and a scenario at the table."""
