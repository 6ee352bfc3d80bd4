"""A campaign's folder on disk: whole changes, their history, drafts, and what was removed."""
