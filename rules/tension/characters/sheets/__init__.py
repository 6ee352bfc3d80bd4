"""Character sheets as players post them on a forum."""
