"""Running an installation: its processes, limits, health and backups."""
