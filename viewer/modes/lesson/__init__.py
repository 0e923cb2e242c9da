"""Teaching: the course pages, and a lesson at the table."""
