"""DeepLabCut's labels, of one animal or several, and Lightning Pose's, which are in the same tables."""

from .project import is_config, read_project, read_table, tables_in

__all__ = ["is_config", "read_project", "read_table", "tables_in"]
