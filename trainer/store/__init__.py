"""Keeps the SQLite file: its tables, migrations, queries and backups."""
