"""Ordinary play, against people or computers, with hints and a coach."""
