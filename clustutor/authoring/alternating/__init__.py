"""What soft clusterings share: each point belongs to every cluster in part."""
