"""The application and its command line. All of its Python is private."""
