"""Puts the database back as the migrations left it, after a test that has really committed.

Django truncates every table and then makes the permissions anew, which is slower than most tests.
"""

from django.db import connection, transaction


def keep_as_migrated():
    """Copies the rows that a new installation has. Returns the function that puts them back."""
    tables = connection.introspection.django_table_names(only_existing=True)
    steps = [f'DELETE FROM "{table}"' for table in tables]
    with connection.cursor() as cursor:
        cursor.execute("CREATE SCHEMA migrated")
        for table in tables:
            cursor.execute(f'CREATE TABLE migrated."{table}" AS TABLE "{table}"')
            if cursor.rowcount:
                steps.append(f'INSERT INTO "{table}" TABLE migrated."{table}"')

    def put_back():
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(";".join(["SET LOCAL session_replication_role = replica", *steps]))

    return put_back
