import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, event

from trainer.errors import TrainerError
from trainer.store import database as database_module
from trainer.store import migrations
from trainer.store.backups import DAILY, KEPT_BACKUPS, KEPT_DAYS, list_backups
from trainer.store.database import Database
from trainer.store.queries import Record
from trainer.store.tables import REVISION, metadata


def record(name, body="{}"):
    return Record(str(name), 1, date(2027, 1, 4), "subsets", "peeked", 1, body)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "odd ?#% name" / "trainer.db"
    with closing(Database(path)) as database, database.write() as queries:
        queries.append(record(n, "x" * 500) for n in range(200))
    return path


def test_the_migrations_build_the_declared_schema(path, tmp_path):
    engine = create_engine(f"sqlite:///{shutil.copy(path, tmp_path)}")
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION
    engine.dispose()


@pytest.mark.parametrize("change", ["UPDATE events SET body = ''", "DELETE FROM events"])
def test_the_log_is_append_only(path, change):
    with pytest.raises(sqlite3.IntegrityError):
        sql(path, change)


def newer(path):
    sql(path, "UPDATE alembic_version SET version_num = '9999'")


def foreign(path):
    sql(path, "DROP TABLE alembic_version")


def overwritten(path):
    path.write_bytes(b"not a database " * 500)


def truncated(path):
    path.write_bytes(path.read_bytes()[:50_000])


def holed(path):
    data = path.read_bytes()
    path.write_bytes(data[:-20480] + b"\xff" * 8192 + data[-12288:])


@pytest.mark.parametrize("harm", [newer, foreign, overwritten, truncated, holed])
def test_a_newer_or_damaged_file_is_named_and_left_untouched(path, harm):
    harm(path)
    before = path.read_bytes()
    with (
        pytest.raises(TrainerError, match="newer version" if harm is newer else "is damaged"),
        closing(Database(path)) as database,
        database.write() as queries,
    ):
        queries.append([record("more")])
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_full_disk_is_named_and_changes_nothing(path):
    before = path.read_bytes()
    with closing(Database(path)) as database:
        limit = "PRAGMA max_page_count = 1"  # it cannot go below the present size
        event.listen(database._engine, "checkout", lambda raw, *_: raw.execute(limit))
        with pytest.raises(TrainerError, match="disk is full"), database.write() as queries:
            queries.append([record("small"), record("large", "x" * 100_000)])
        with database.read() as queries:
            assert len(queries.ids()) == 200
    assert path.read_bytes() == before


def test_instances_that_start_and_write_at_once_lose_nothing(tmp_path):
    def work(writer):
        with closing(Database(tmp_path / "new.db")) as database:
            for n in range(10):
                with database.write() as queries:
                    queries.append([record(f"{writer} {n} {len(queries.ids())}")])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    seen = sorted(
        int(row[0].split()[2]) for row in sql(tmp_path / "new.db", "SELECT id FROM events")
    )
    assert seen == list(range(40))


@pytest.mark.parametrize("fails", [False, True])
def test_a_migration_is_backed_up_first_and_is_all_or_nothing(path, tmp_path, monkeypatch, fails):
    scripts = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "migrations")
    (scripts / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'next', {REVISION!r}\n"
        f"def upgrade():\n    op.execute('CREATE TABLE extra (a)')\n    assert not {fails}\n"
    )
    set_option = Config.set_main_option
    monkeypatch.setattr(Config, "set_main_option", lambda c, k, _: set_option(c, k, str(scripts)))
    monkeypatch.setattr(database_module, "REVISION", "next")
    if fails:
        with pytest.raises(AssertionError):
            Database(path)
    else:
        Database(path).close()
    (backup,) = path.with_name("backups").iterdir()
    assert sql(backup, "SELECT count(*) FROM events") == [(200,)]
    assert sql(backup, "SELECT * FROM alembic_version") == [(REVISION,)]
    assert bool(sql(path, "SELECT 1 FROM sqlite_master WHERE name = 'extra'")) != fails


def test_only_the_latest_backups_are_kept(path):
    with closing(Database(path)) as database:
        made = [database.back_up("import") for _ in range(KEPT_BACKUPS + 2)]
    assert sorted(path.with_name("backups").iterdir()) == made[2:]


def test_daily_backups_roll_one_a_day_whatever_the_clock_says(path):
    days = [datetime(2031, 1, 1), *(datetime(2027, 1, n) for n in range(1, KEPT_DAYS + 1))]
    with closing(Database(path)) as database:
        made = [[database.back_up(DAILY, day) for _ in range(2)][-1] for day in days]
    assert [backup.path for backup in list_backups(path)] == made[:0:-1]
