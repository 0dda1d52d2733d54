"""The rules of Sabha and Kurukshetra."""
