# What can be said in either game. Any sentence may start with the wake word, which is the rule <wake>.
# `forms` is ours, not hassil's: ways to say things that are only known at run time.
language: en
skip_words: [um, uh, okay, ok, please]
intents:
  wake: {data: [{sentences: ["[hey] <wake>"]}]}
  "yes": {data: [{sentences: ["yes [it is|we are|they are]", "yeah", "yep", "correct", "[yes] that's (right|correct)"]}]}
  "no": {data: [{sentences: ["no [it isn't]", "nope", "[no] that's (wrong|not right)"]}]}
  ready: {data: [{sentences: ["[we're|we are|I'm|all] ready", "[we're|we are] done", "next", "go (on|ahead)"]}]}
  count: {data: [{sentences: ["[it was|I heard] {count}"]}]}
  thinking: {data: [{sentences: ["[I] vote for", "my vote is", "let me think"]}]}
  cancel: {data: [{sentences: [cancel, never mind]}]}
  help: {data: [{sentences: [help, "what can (I|we) say [now]"]}]}
  repeat: {data: [{sentences: ["repeat [that]", "say (that|it) again"]}]}
  undo: {data: [{sentences: ["undo [that]", go back, take that back]}]}
  pause: {data: [{sentences: ["pause [the game|the timer]", hold on]}]}
  resume: {data: [{sentences: ["resume [the game]", continue, carry on]}]}
  quit: {data: [{sentences: ["quit [the game]", exit, stop the game]}]}
  where: {data: [{sentences: [where are we]}]}
  whose_turn: {data: [{sentences: ["whose turn [is it]"]}]}
  who_plays: {data: [{sentences: ["(who is|who's) playing", list the seats]}]}
  what_heard: {data: [{sentences: [what did you hear]}]}
  louder: {data: [{sentences: ["[speak] louder", volume up]}]}
  softer: {data: [{sentences: ["[speak] softer", quieter, volume down]}]}
  faster: {data: [{sentences: ["[speak] faster", speed up]}]}
  slower: {data: [{sentences: ["[speak] slower", slow down]}]}
  earpiece_faster: {data: [{sentences: [earpiece faster]}]}
  earpiece_slower: {data: [{sentences: [earpiece slower]}]}
  longer: {data: [{sentences: ["longer (pauses|turns)"]}]}
  shorter: {data: [{sentences: ["shorter (pauses|turns)"]}]}
  change_voice: {data: [{sentences: ["change [the|your] voice", another voice]}]}
  time_left: {data: [{sentences: ["time left", "how much time [is left|do we have]", "how long (is left|do we have)"]}]}
  more_time:
    data:
      - sentences: ["[give us] (one more|another) minute", "[give us] more time"]
      - sentences: ["[give us] {minutes} more minutes"]
  game: {data: [{sentences: ["[let's play|play] {game}"]}]}
  new_game: {data: [{sentences: ["[start a] new game", start afresh]}]}
  play_again: {data: [{sentences: ["[let's] play again", "(one more|another) round", "same again"]}]}
  new_deck: {data: [{sentences: ["change [the] deck", "(new|another) deck"]}]}
  new_players: {data: [{sentences: ["change [the] players", new players]}]}
  other_game: {data: [{sentences: ["[play] (another|a different|the other) game"]}]}
  shut_down: {data: [{sentences: ["shut down", "(switch|power) off"]}]}
  enough: {data: [{sentences: ["that's (all|enough)", "no (thanks|thank you)", "good night", "stop playing"]}]}
lists:
  count: {range: {from: 0, to: 12}}
  minutes: {range: {from: 2, to: 5}}
  game:
    values:
      - {in: "(Sabha [of Hastinapur]|hidden roles|the council|the first one)", out: sabha}
      - {in: "(Kurukshetra|card duels|the war|the second one)", out: kurukshetra}
