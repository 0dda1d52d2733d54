"""The rules of Sabha (`engine.sabha`) and Kurukshetra (`engine.kurukshetra`).

Values are immutable and functions are pure: there is no wording, clock or file here.
"""

from engine._errors import IllegalMove

__all__ = ["IllegalMove"]
