teach: teach us
teach_next: next
teach_again: again
teach_skip: skip this part
teach_stop: stop the lesson
rule_menu: ask about the rules
