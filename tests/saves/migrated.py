"""Each change that would strand something stored, as the failing test words it, with its migration."""

MIGRATED = {}
