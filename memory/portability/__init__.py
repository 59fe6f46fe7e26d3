"""A memory outside the database: as markdown to edit, and as an export to take elsewhere."""
