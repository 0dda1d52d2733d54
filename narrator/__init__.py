"""An offline voice moderator for the table games Sabha and Kurukshetra."""
