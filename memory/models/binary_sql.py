"""Raw queries over PostgreSQL's binary protocol, for the two searches that every turn runs."""

from typing import Any

import psycopg
from django.db import connection


def fetch(sql: str, parameters: dict[str, Any]) -> list[Any]:
    """Django's own cursors speak only the text protocol, which would double every byte."""
    connection.ensure_connection()
    with connection.wrap_database_errors, psycopg.Cursor(connection.connection) as cursor:
        return cursor.execute(sql, parameters, binary=True).fetchall()
