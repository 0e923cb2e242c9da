"""The ways of using the table. Each has one controller and one screen."""
