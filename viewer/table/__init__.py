"""The table that every game is played at: seats, picking, the log and the prompt."""
