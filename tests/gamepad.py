"""What a player with a gamepad must never read."""

import re

NOT_FOR_A_PAD = re.compile(
    r"(?i:\b(click\w*|drag(s|ged|ging)?|mouse|the wheel|hover\w*|keyboard alone|arrow keys?|the arrows)\b)"
    r"|\b(Esc|Ctrl|Tab|PageUp|PageDown|Backspace|F\d+)\b|\bShift(\+| and)"
    r"|\b([Pp]ress|with|then|or) (Enter|Space|[C-W]\b)|\([C-W?]\)"
)
