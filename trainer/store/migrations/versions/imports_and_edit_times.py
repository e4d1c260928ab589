"""Records which import brought an event and when a draft was edited, and renames `desks`."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "imports",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("sheet", sa.Boolean, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_imports"),
        sqlite_autoincrement=True,
    )
    op.add_column("events", sa.Column("import_id", sa.Integer))
    op.add_column("drafts", sa.Column("edited", sa.BigInteger, nullable=False, server_default="0"))
    op.rename_table("desks", "open_attempts")
    op.execute("DROP TRIGGER events_no_delete")
    op.execute(
        "CREATE TRIGGER events_no_delete BEFORE DELETE ON events WHEN OLD.import_id IS NULL "
        "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
    )
