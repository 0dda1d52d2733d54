# Wins by player, as spoken.
games: {one: "1 game", other: "{count} games"}
wars: {one: "1 war", other: "{count} wars"}
wins: {one: "1 win", other: "{count} wins"}
side: {pandavas: the Pandavas, kauravas: the Kauravas}
tonight:
  no_games: "We have not finished a game tonight, so it is anyone's evening."
  unreadable: "I cannot read my record of past games, so I do not know who is winning."
  no_wins: "After {games} of Sabha, nobody has a win yet."
  lead:
    one: "After {games} of Sabha, {names} leads with {wins}."
    other: "After {games} of Sabha, {names} share the lead, with {wins} each."
  level: "After {games} of Sabha, everyone is level, with {wins} each."
  next:
    one: "{names} has {wins}."
    other: "{names} have {wins} each."
  wars:
    lead: "In Kurukshetra, {side} lead by {wars} to {fewer}."
    unbeaten: "In Kurukshetra, {side} have won {wars}, and lost none."
    level: "In Kurukshetra, the sides have won {wars} each."
    drawn:
      one: "In Kurukshetra, tonight's war was a draw."
      other: "In Kurukshetra, every war tonight has been a draw."
