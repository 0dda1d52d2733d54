# One line for each code of engine.IllegalMove. The blanks are the refusal's details.

# The shape of a record. The path to the value is in the details as `where`, for whoever prints the line.
not_whole: "That must be a whole number, not {value}."
not_flag: "That must be true or false, not {value}."
not_list: "That must be a list, not {value}."
not_object: "That must be an object with keys, not {value}."
too_low: "That cannot be {value}. The least is {low}."
too_high: "That cannot be {value}. The most is {high}."
wrong_length: "That must have {length} entries, not {found}."
misspelt_name: "I don't know {value}. Did you mean {meant}?"
unknown_name: "I don't know {value}. The choices are {names}."
misspelt_key: "I don't know the key {key}. Did you mean {meant}?"
unknown_key: "I don't know the key {key}. The keys here are {keys}."
missing_key: "The key {key} is missing."
record_version: "This record is version {version}, and I read version {known}. A newer narrator may read it."

# Sabha: the deck and the table.
player_count: "Sabha is for {low} to {high} players, not {found}."
deck_size: "{players} players need {needed} cards, one each and three for the centre. This deck has {found}."
duplicate_card: "There is only one {role} card, and it is named twice."
not_in_deck: "The {role} card is not in this deck."
not_seated: "Nobody holds the {role} card, so it cannot act."
no_such_seat: "There is no seat {seat}. The seats run from 1 to {players}."

# Sabha: the night.
no_night_choice: "The {role} card has nothing to choose at night."
no_reading: "The {role} card takes no readings."
own_seat: "At night {role} must pick another player, not their own seat, {seat}."
same_seat: "At night {role} must pick two different seats, not seat {seat} twice."
same_centre_card: "Sahadeva must pick two different centre cards, not card {position} twice."
look_or_centre: "Sahadeva makes exactly one choice: a look at one seat, or two centre cards."
forecast_range: "Sanjaya's forecast runs from 0 to 4, so it cannot be {forecast}."

# Sabha: the ballot and dawn.
self_vote: "Seat {seat} cannot vote for themselves. Vote for another player, or abstain."
vote_count: "{players} players need {players} votes, abstentions included, not {found}."
already_removed: "Seat {seat} is already out. The revenge of {role} must take someone still standing."
avenger_not_removed: "The {role} card was not removed, so it takes no revenge."
nobody_left: "Everyone is already out, so {role} has nobody to take."
nothing_pending: "No such arrow or revenge is waiting for a target."
still_pending: "First we need to know whom {role} takes."
count_needed: "To judge Sanjaya's forecast, I need to know how many cards moved."
impossible_count: "The count cannot be {moved}. Each swap moves two cards, and tonight at most {most} could move."

# Kurukshetra: set-up and the Sena.
war_player_count: "Kurukshetra is for two players, or four in two teams, not {found}."
unknown_mode: "The mode is 1, 2, 3 or \"campaign\", not {value}. A chain is three records."
too_few_sena: "A side must deploy at least {fewest} Sena cards, unless it has no more. That is only {found}."
sena_too_strong: "Those Sena add up to {lp} life points, and the most a side may deploy is {most}."
sena_not_in_box: "The whole game has only {most} {sena} cards, so there cannot be {found}."
second_trade: "A side may trade only one Astra in a duel."
worthless_trade: "An Astra with no life points buys no Sena."
unequal_trade: "A trade must be equal. The Astra is worth {astra}, and those Sena add up to {lp}."

# Kurukshetra: the duel.
negative_lp: "A card cannot be worth less than nothing."
too_many_weapons: "A Warrior may raise at most {most} weapons, and that makes {found}."
caught_without_astra: "A side can be caught only once for each Astra it raised."
no_brahmadanda: "Only a side that raised a Brahmadanda can cancel an Astra."
astra_not_revealed: "The other side revealed no Astra worth {lp}, so the Brahmadanda cannot cancel it."
negative_attack_one: "Attack one cannot be below zero, and that is {value}."
attack_two_too_low: "Attack two cannot be {value}. Even two wrong Astras cost only two points."

# Kurukshetra: the end of the war.
too_many_duels: "This mode has {most} Events, so it cannot have {found} duels."
negative_leftover: "A count of leftover cards cannot be {value}."
leftover_sena: "The whole game has only {most} Sena cards, so {found} cannot be left."
leftover_astras: "The whole game has only {most} Astras, so {found} cannot be left."
chain_length: "A chain is three wars, not {found}."
