"""Reads the log with `sqlite3` alone, for a verdict or a completion that cannot wait for more."""

import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from trainer.errors import TrainerError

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
_SAVED_CASES = """
SELECT json_extract(body, '$.input'), coalesce(json_extract(body, '$.on'), 1) FROM events
WHERE subject IN (:slug, :former) AND type = 'case-saved' ORDER BY at, id
"""
_LAST_FAILING = """
SELECT json_extract(found.body, '$.failing') AS failing
FROM events AS found JOIN events AS submitted
    ON submitted.id = coalesce(json_extract(found.body, '$.submission'), found.id)
WHERE found.subject IN (:slug, :former) AND found.type IN ('submitted', 'diagnosed')
    AND failing != '' AND submitted.at > (
        SELECT coalesce(max(at), -1) FROM events
        WHERE subject IN (:slug, :former) AND type = 'ended'
    )
ORDER BY submitted.at DESC, found.at DESC LIMIT 1
"""
_LINK_ONLY = """
SELECT subject FROM summaries
WHERE CASE WHEN json_valid(body) THEN json_extract(body, '$.link') END IS NOT NULL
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
    names = {"slug": slug, "today": today.isoformat()}
    with suppress(sqlite3.Error), _connected(database, _PATIENCE_SECONDS) as connection:
        rows = connection.execute(_OPEN, names).fetchall()
        match rows or connection.execute(_ENDED_TODAY, names).fetchall():
            case [(str(folder), str(language), outdated, "")]:
                return WorkingFile(folder, language, outdated or "")
    return None


def own_inputs_of(
    database: Path, slugs: tuple[str, str], patience: float = 5
) -> tuple[list[str], str]:
    """Gives the saved cases, oldest first, and the input that the open attempt last failed on."""
    names = dict(zip(("slug", "former"), slugs))
    if not database.exists():
        return [], ""
    try:
        with _connected(database, patience) as connection:
            saved = dict(connection.execute(_SAVED_CASES, names))
            (failing,) = connection.execute(_LAST_FAILING, names).fetchone() or ("",)
    except sqlite3.Error as error:
        raise TrainerError(f"Cannot read your own cases from {database}: {error}.") from None
    return [text for text, on in saved.items() if on], failing


def link_only_slugs(database: Path) -> list[str]:
    """Lists the problems that were ever link-only, or none if the log cannot be read just now."""
    with suppress(sqlite3.Error), _connected(database, _PATIENCE_SECONDS) as connection:
        return [slug for (slug,) in connection.execute(_LINK_ONLY)]
    return []


def _connected(database: Path, patience: float) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", timeout=patience, uri=True))
