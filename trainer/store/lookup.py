"""Finds a problem's working file with `sqlite3` alone, for a verdict that cannot wait for more."""

import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

_OPEN = """
SELECT json_extract(opened.body, '$.folder'), open.language, drafts.replaces,
    json_extract(opened.body, '$.mock')
FROM open_attempts AS open JOIN events AS opened ON opened.id = open.attempt
LEFT JOIN drafts ON drafts.attempt = open.attempt AND drafts.language = open.language
WHERE opened.subject = :slug
UNION ALL -- another machine's attempt, whose file may have the latest edit
SELECT NULL, NULL, NULL, NULL FROM events
WHERE subject = :slug AND type = 'opened' AND id NOT IN (
    SELECT attempt FROM open_attempts UNION
    SELECT json_extract(body, '$.attempt') FROM events WHERE subject = :slug AND type = 'ended'
)
"""
_ENDED_TODAY = """
SELECT json_extract(opened.body, '$.folder'), json_extract(last.body, '$.code.language'), '', ''
FROM (
    SELECT type, day, body FROM events WHERE subject = :slug AND type IN ('opened', 'ended')
    ORDER BY at DESC LIMIT 1
) AS last JOIN events AS opened ON opened.id = json_extract(last.body, '$.attempt')
WHERE last.type = 'ended' AND last.day = :today
"""
_PATIENCE_SECONDS = 0.05


class WorkingFile(NamedTuple):
    """Says where an attempt's working file is."""

    folder: str
    language: str
    outdated: str
    """The stamp of a file that is older than the stored draft."""


def working_file_of(database: Path, slug: str, today: date) -> WorkingFile | None:
    """Finds the file of the attempt that is open or ended today, or None in any harder case."""
    address, names = f"{database.as_uri()}?mode=ro", {"slug": slug, "today": today.isoformat()}
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(address, timeout=_PATIENCE_SECONDS, uri=True)) as connection,
    ):
        rows = connection.execute(_OPEN, names).fetchall()
        match rows or connection.execute(_ENDED_TODAY, names).fetchall():
            case [(str(folder), str(language), outdated, "")]:
                return WorkingFile(folder, language, outdated or "")
    return None
