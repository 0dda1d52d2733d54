# Lessons and questions about the rules. These join every question's grammar, so they are kept few.
# The list rule_character is filled in from the characters' forms. A topic is an entry of the page `rules`.
# Each Sanskrit word has an alias in common words, for a recogniser that lacks it.
language: en
intents:
  teach: {data: [{sentences: ["teach (us|me) [{game}]", "(how do (we|you|I)|teach us [how] to) play [{game}]"]}]}
  teach_next: {data: [{sentences: [next, "go on", continue]}]}
  teach_again: {data: [{sentences: [again, once more]}]}
  teach_skip: {data: [{sentences: ["skip [this|that] [part]"]}]}
  teach_stop: {data: [{sentences: ["stop [teaching|the lesson]", "that's enough"]}]}
  rule_menu: {data: [{sentences: [what are the rules, "(I|we) have a question"]}]}
  rule_name: {data: [{sentences: ["<rule_subject>"]}]}
  rule_question:
    data:
      - sentences:
          - "(what does|what do|how does|how do|how much is) <rule_subject> (do|work|mean|worth)"
          - "(tell (us|me) about|explain|what is|what's|what are|who is|who are|how much is|what happens (on|in|with)) <rule_subject>"
      - {sentences: ["how does {rule_character:topic} win"], slots: {part: wins}}
      - sentences: ["(what does|how does|which side is) {rule_character:topic} (read as|read|on)"]
        slots: {part: reads}
      - {sentences: ["how (do (we|I|you|the conspirators|the Kauravas)|does Dharma) win"], slots: {topic: winning}}
      - {sentences: ["what [happens] if (we|the votes) tie", "what if (it's|there is) a tie"], slots: {topic: tie}}
      - {sentences: [can I vote for myself, can I abstain, "what [happens] if nobody votes"], slots: {topic: voting}}
      - {sentences: ["what [happens] if my card (is|was) swapped"], slots: {topic: swaps}}
      - {sentences: ["what [happens] if there is no conspirator"], slots: {topic: no_conspirator}}
      - {sentences: ["can I win if I fall"], slots: {topic: falling}}
      - {sentences: [can I lie, can I look at my card], slots: {topic: talking}}
      - {sentences: ["how many (Sena|troops) can I play"], slots: {topic: sena}}
      - {sentences: ["how many weapons can I play", "can I withdraw [one weapon]"], slots: {topic: weapons}}
      - {sentences: ["what [happens] if (I|we) run out of (Sena|troops)"], slots: {topic: trade}}
expansion_rules:
  rule_subject: "({rule_character:topic}|[a|an|the] {rule_topic:topic})"
lists:
  rule_topic:
    values:
      - {in: "(tie|ties|draw)", out: tie}
      - {in: "(goal|scoring|final score)", out: winning}
      - {in: "(setup|number of players)", out: setup}
      - {in: "house rules", out: house_rules}
      # Sabha
      - {in: "(Sabha|council)", out: sabha}
      - {in: "night order", out: night_order}
      - {in: "(conspirator|conspirators)", out: conspirators}
      - {in: "(sides|factions|Dharma|Kuru)", out: sides}
      - {in: "(Pandava|Pandavas|brothers)", out: pandavas}
      - {in: "(Kaurava|Kauravas|cousins)", out: kauravas}
      - {in: "(vote|voting|ballot)", out: voting}
      - {in: "(swap|swaps)", out: swaps}
      - {in: "(shield|coin)", out: shield}
      - {in: "(readings|corners)", out: readings}
      - {in: arrow, out: arrow}
      - {in: revenge, out: revenge}
      - {in: forecast, out: forecast}
      - {in: "(centre|center) [cards]", out: centre}
      - {in: "(tokens|number tokens)", out: tokens}
      # Kurukshetra
      - {in: "(Kurukshetra|war)", out: kurukshetra}
      - {in: "(modes|mode)", out: modes}
      - {in: "[grand] campaign", out: campaign}
      - {in: "(Mudra|toss)", out: mudra}
      - {in: event, out: event}
      - {in: warrior, out: warrior}
      - {in: duel, out: duel}
      - {in: "attack one", out: attack_one}
      - {in: "attack two", out: attack_two}
      - {in: "(Sena|army|troops)", out: sena}
      - {in: "(Padathi|[foot] soldier)", out: padathi}
      - {in: "(Dhanurdhar|bowman|an archer)", out: dhanurdhar}
      - {in: "(Rakshasa|demon)", out: rakshasa}
      - {in: "(Rathaa|chariot)", out: rathaa}
      - {in: "(Gajadala|elephant)", out: gajadala}
      - {in: trade, out: trade}
      - {in: weapons, out: weapons}
      - {in: "(Astra|missile)", out: astra}
      - {in: "(Shastra|hand weapon)", out: shastra}
      - {in: "(Brahmadanda|holy staff)", out: brahmadanda}
      - {in: "(wrong Astra|penalty)", out: wrong_astra}
      - {in: "(life points|LP)", out: lp}
      - {in: "(battle points|BP)", out: bp}
      - {in: "(victory points|VP)", out: vp}
      - {in: spoils, out: spoils}
      - {in: "(discards|played cards)", out: discards}
      - {in: "early end", out: early_end}
