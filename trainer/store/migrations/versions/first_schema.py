"""Creates the log, the summaries derived from it, and the drafts of open attempts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_events"),
    )
    op.create_index("ix_events_subject", "events", ["subject", "at"])
    op.create_index("ix_events_day", "events", ["day"])
    for change in ("update", "delete"):
        op.execute(
            f"CREATE TRIGGER events_no_{change} BEFORE {change} ON events "
            "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
        )
    op.create_table(
        "summaries",
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("subject", name="pk_summaries"),
    )
    op.create_table(
        "drafts",
        sa.Column("attempt", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("typed", sa.Boolean, nullable=False),
        sa.Column("replaces", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("attempt", "language", name="pk_drafts"),
    )
    op.create_table(
        "desks",
        sa.Column("attempt", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("seconds", sa.Float, nullable=False),
        sa.Column("timed", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("attempt", name="pk_desks"),
    )
