"""The language of home-made mechanics, as files write it."""
