"""Running an installation: its processes, limits, health and backups."""


class LaunchError(Exception):
    """Something that the person at the terminal can mend. The message says how."""
