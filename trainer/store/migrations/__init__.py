"""Holds the Alembic migrations, which `database.py` runs when the schema is behind."""
