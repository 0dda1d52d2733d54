# An intent in a few words: for the keypad's menu, for "Did you say ...?" and for "Taken back".
# An intent that is listed here can be chosen from the menu with no slots.
help: help
repeat: repeat
undo: undo
pause: pause
resume: resume
where: where are we
whose_turn: whose turn is it
who_plays: who is playing
what_heard: what did you hear
louder: louder
softer: softer
faster: faster
slower: slower
earpiece_faster: earpiece faster
earpiece_slower: earpiece slower
longer: longer pauses
shorter: shorter pauses
change_voice: change the voice
quit: quit
other_earpiece: use another earpiece
who_won: who won
cancel: go back
"yes": "yes"
"no": "no"
ready: ready
time_left: time left
more_time: one more minute
play_again: play again
new_deck: change the deck
new_players: change the players
other_game: switch games
shut_down: shut down
enough: stop playing

# Sabha
everyone: that's everyone
seat_numbers: use seat numbers
my_seat: use my seat number
keep_name: keep the name
build_deck: build your own
which_deck: who is in the deck
use_cards: play with cards
use_earpiece: play with the earpiece
practise: practise
spoken_ballot: a spoken ballot
secret_ballot: a secret ballot
heard_nothing: nothing
all_heard: we all heard it
play_it_again: play it again
vote_now: vote now
abstain: abstain
change_vote: change a vote
change_card: change a card
nobody: nobody
no_forecast: no forecast
why: why did someone win or lose
what_happened: what happened
