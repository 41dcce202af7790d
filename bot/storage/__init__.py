"""SQLite: the database, its migrations, and one module of SQL for each feature."""
