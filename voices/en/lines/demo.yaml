right: "The result agrees with the rules engine. Of {answers} answers, {repeats} were said again and {confirmed} confirmed."
wrong: "The result announced is not the rules engine's judgement of what the players meant."
stuck: 'The simulated players could not make themselves understood when saying "{answer}".'
unwritable: "I cannot write {path}: {cause}."

# What the simulated players say. `b` is a second try.
names: Asha Ravi Meera Vikram Priya Rohan Lakshmi Farhan Deepa Suresh
"yes": {a: "Yes", b: "Yes, that's right"}
"no": {a: "No", b: "No, that's wrong"}
ready: {a: "We're ready", b: "Ready"}
undo: {a: "Undo that", b: "Take that back"}
resume: {a: "Resume the game", b: "Carry on"}
cancel: {a: "Never mind", b: "Cancel"}
play_again: {a: "Let's play again", b: "One more round"}
enough: {a: "That's all", b: "Stop playing"}
abstain: {a: "I abstain", b: "I vote for nobody"}
vote_now: {a: "Narrator, vote now", b: "Narrator, let's vote"}
vote: "I vote for {name}"
seat: "Seat {seat}"
card: "I am {card}"
number: "Card {n}"
count: "I heard {count}"
forecast: "It was {count}"
swaps: "{count} swaps"
talk:
  "1": "I really don't trust the way you are smiling."
  "2": "Could somebody pass the samosas?"
  "3": "That is exactly what a liar would tell us."
  "4": "Let me think about this for a moment."
  "5": "I am sure somebody moved something."
  "6": "You said the very same thing last time."
  "7": "Is there any more tea in the pot?"
  "8": "This is going to be close."
