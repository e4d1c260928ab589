"""Defines the schema. A change here needs a migration, and REVISION names the latest."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Float,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

REVISION = "0002"

metadata = MetaData(
    naming_convention={"pk": "pk_%(table_name)s", "ix": "ix_%(table_name)s_%(column_0_name)s"}
)

events = Table(
    "events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("day", Date, nullable=False),
    Column("subject", Text, nullable=False),
    Column("type", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("import_id", Integer),
    Index(None, "subject", "at"),
    Index(None, "day"),
)

imports = Table(
    "imports",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("sheet", Boolean, nullable=False),
    Column("settings", Text, nullable=False),
    sqlite_autoincrement=True,
)

summaries = Table(
    "summaries",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

drafts = Table(
    "drafts",
    metadata,
    Column("attempt", Text, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("typed", Boolean, nullable=False),
    Column("replaces", Text, nullable=False),
    Column("edited", BigInteger, nullable=False, server_default="0"),
)

open_attempts = Table(
    "open_attempts",
    metadata,
    Column("attempt", Text, primary_key=True),
    Column("language", Text, nullable=False),
    Column("seconds", Float, nullable=False),
    Column("timed", Boolean, nullable=False),
)
