"""Where settings come from: the file, changes made at the table, and flags."""
