"""What the narrator keeps on disk. Every format carries a version."""
