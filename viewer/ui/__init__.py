"""The interface round the board: laid out afresh as plain values, and painted with Pillow.

It needs no engine, so the window and a picture show the very same pixels, sharp at any size.
"""
