"""Looking after SQLite: backups, and the write lock."""
