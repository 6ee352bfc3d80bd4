"""All that only policies of formats 1 and 2 need. Their weights rest on it, so it never changes.

Nothing else imports it: `agents/registry.py` loads it when such a file is named.
"""
