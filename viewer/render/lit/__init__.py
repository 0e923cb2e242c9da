"""The renderer with shaders, behind the `lit` and `photo` qualities. It needs OpenGL 2.1."""
