"""The SQLite file: models, migrations and queries."""
