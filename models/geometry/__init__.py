"""The mesh type, and the tools that build meshes."""
