"""Phasic Chess: a 4x4x4 field, where colour decides who can capture whom."""
