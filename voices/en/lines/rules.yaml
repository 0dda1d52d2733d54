# Answers about the rules. None may have a blank for anything secret. The blanks are in narrator/teaching/facts.py.
# A topic that both games have is answered for the game being played.
in_game: {sabha: "In Sabha: {answer}", kurukshetra: "In Kurukshetra: {answer}"}
browse:
  ask: "Name a character, a card or a rule. Or press plus to step through them, and Enter to choose."
  again: "What would you like to know about?"
  help: 'Say, for example, "{example}", or "a tie". To go back, say "cancel".'
  keys: "Press plus for the next topic, and Enter to hear it. Zero goes back."
cli:
  listing: "{game}: {topics}."
  characters: "Sabha's characters"
  usage: 'Name one, or ask a question: narrator rules "how does Karna win?"'
  unknown: 'I know no rule about "{text}". Did you mean {topics}? `narrator rules` lists every topic.'
  # More words by which a written question finds its topic, with commas between them.
  keywords:
    winning: win, wins, score, goals
    tie: tied
    night_order: night, order, wakes
    voting: votes, abstain, abstention
    swaps: swapped, swapping
    shield: protect, protection
    readings: reading, corner
    forecast: prediction, count
    no_conspirator: no conspirators
    falling: fall, removed, voted out
    talking: lie, bluff, talking, look at my card
    setup: set up, how many players, deck
    mudra: Simhasana, Dharmachakra
    event: who draws
    attack_one: attack 1
    attack_two: attack 2
    weapons: weapon, withdraw, reveal, raise
    campaign: chain
    wrong_astra: caught
    discards: discard

not_in_deck: "{name} is not in tonight's deck."
reads: "{name}'s side is {krishna}, and Krishna reads that. Vidura reads {vidura}, Draupadi reads {draupadi}, and Drona reads {drona}."
reads_alone: "With no Bhishma in the deck, he reads as Dharma, and as a Pandava to Vidura."
reading:
  dharma: Dharma
  kaurava: Kaurava
  kuru: Kuru
  independent: independent
  pandava: Pandava
  other: '"other"'
  with: '"with the Pandavas"'
  against: '"against the Pandavas"'
  unknown: '"unknown"'
worth: {one: "one life point", other: "{count} life points"}
sena_value: "a {name} is {lp}"
first_sena_value: "A {name} is worth {lp}"
order_tonight: "With tonight's deck, the night goes in this order: {order}."
allies: "the conspirators"
nobody_wakes: "With tonight's deck, nobody acts at night."

does:
  yudhishthira: "Yudhishthira sleeps through the night. Whoever ends with his card has a vote that counts twice against a conspirator, but not against Karna."
  bhima: "Bhima sleeps through the night. If the player who ends with his card falls, they take any one player down with them."
  arjuna: "At night, Arjuna aims at another player. If whoever ends with the Arjuna card falls, that target falls too."
  nakula: "At night, Nakula learns which player began as Sahadeva, or that nobody did. Sahadeva does not learn who Nakula is."
  sahadeva: "At night, before any swap, Sahadeva looks at one other player's card, or at two of the centre cards."
  draupadi: "After the swaps, Draupadi learns if one other player is with the Pandavas. The Dharma side and Shikhandi are with them, and everyone else is against."
  krishna: "After Shakuni's turn, Krishna learns the sides of two other players. He may then swap those two cards, and no others."
  vidura: 'After the swaps, Vidura reads one other player. The Dharma side reads as Pandava, a conspirator as Kaurava, and anyone else, even Karna, as "other".'
  duryodhana: "Duryodhana is a conspirator, and learns who the others are. Karna knows him, but he does not know Karna."
  shakuni: "Shakuni is a conspirator, and learns who the others are. At night he swaps the cards of two other players, without looking."
  dushasana: "Dushasana is a conspirator. He learns who the others are, and has no other power."
  ashwatthama: "Ashwatthama is a conspirator. The others know him, but he does not know them. If the player who ends with his card falls, they take any one player down with them."
  karna: "Karna learns which player began as Duryodhana, and nobody learns who Karna is. He sides with the Kauravas, but he is not a conspirator."
  bhishma: "Before anyone else acts, Bhishma shields one player's card, which may be his own. Any swap with that card fails."
  drona: 'After the swaps, Drona learns how one other player was trained. For the five brothers, the answer is Pandava. For {pupils}, it is Kuru. All others are "unknown".'
  sanjaya: "At night, Sanjaya foretells how many cards move. Each swap that works counts as two, so the answer is zero, two or four."
  shikhandi: "Shikhandi sleeps through the night, and has no power."
  gandhari: "At night, Gandhari lets one other player know that she chose them, which changes nothing else. Whoever ends with her card has a vote that counts for nothing against Duryodhana."
wins:
  dharma: "{name} wins with the Dharma side, if a conspirator falls."
  conspirator: "{name} wins if no conspirator falls."
  karna: "Karna wins if he survives, and no conspirator falls."
  bhishma: "Bhishma wins if Yudhishthira and Duryodhana both survive. If nobody holds one of them, he loses."
  drona: "Drona wins if a Dharma player and a conspirator both survive. Karna and Shikhandi count as neither."
  sanjaya: "Whoever ends with the Sanjaya card wins if the forecast was right, even if someone else made it."
  shikhandi: "Shikhandi wins if Bhishma falls, so he loses if Bhishma lies in the centre. In a deck with no Bhishma, he wins with the Dharma side."
  gandhari: "Gandhari wins if Duryodhana survives, and one of the five Pandava brothers falls. If nobody holds Duryodhana, she loses."

sabha:
  sabha: "Sabha is a game of hidden roles. After one night of peeking and swapping, you talk, and then vote once. The Dharma side hunts the conspirators."
  winning: "The card you end with decides. Dharma wins if a conspirator falls, and the conspirators win if none does. {loners} have goals of their own."
  tie: "Everyone who ties for the most votes falls. If each player gets one vote, the whole table falls."
  night_order: "First the conspirators find each other, and Karna finds Duryodhana. Then come {night_order}."
  conspirators: "The conspirators are {conspirators}. Karna is not one. If any of them falls, by vote, arrow or revenge, they all lose."
  sides: "The Dharma side is the five brothers, with Draupadi, Krishna and Vidura. The Kauravas are the conspirators and Karna. {elders} are Kuru elders, and {independents} are independent."
  pandavas: "The five Pandava brothers are {brothers}. Only they count for Gandhari's goal and for Drona's reading. To Vidura, the whole Dharma side reads as Pandava."
  kauravas: "The Kaurava side is the conspirators and Karna. If Karna falls, he loses, but the conspirators can still win."
  voting: "Vote for one other player, never yourself or the centre, or else abstain. Whoever has the most votes falls, and a single vote is enough. If nobody votes, nobody falls."
  swaps: "You act at night as the card you were dealt, and nobody tells you if it moves. The card you end with decides your goal, and brings its special vote, arrow or revenge with it."
  shield: "A swap with the shielded card fails, and both cards stay put. The shield stops nothing else: no look, vote, arrow or revenge. With real cards a coin marks it, but with the earpiece the swapper is never told."
  readings: "Krishna, Vidura, Draupadi and Drona each learn one true thing about a card, as it lies at that moment. On a printed card, each lifts only their own corner. With playing cards, they see the whole card."
  arrow: "The arrow flies if whoever ends with the Arjuna card falls, for any reason. It hits the player who was aimed at in the night, whatever they hold by then. It cannot be held back, or aimed again."
  revenge: "Whoever ends with Bhima or Ashwatthama, and falls for any reason, may take one player who is still standing. That can set off the arrow, or another revenge. Victims count as fallen for every goal."
  forecast: "A swap moves two cards, even if they are swapped back, and a shielded swap moves none. With the earpiece, Sanjaya hears the count before the talking. With real cards, it comes out at the end."
  centre: "The three centre cards never move, and only Sahadeva may look at them. A character in the centre neither survives nor falls, so a goal that needs them fails."
  no_conspirator: "If no player holds a conspirator, Dharma wins as long as anyone falls. If nobody falls, neither side wins. Karna then only needs to survive."
  falling: "Yes, you can fall and still win, if your card's goal is met. But Karna must survive, and a fallen conspirator loses for them all."
  talking: "You may claim anything, true or false. But after the night nobody may look at a card, not even their own."
  tokens: "With real cards, Arjuna leaves his target's seat number face down, and Sanjaya leaves his forecast. They are turned over at the end, if they matter."
  setup: "Sabha is for {fewest} to {most} players. The deck has three more cards than players, all different, and those three lie in the centre. Everyone may know what is in the deck."
  house_rules: "With the earpiece, the rules are exact. With real cards, under our house rule, a coin shows the shield, Sanjaya hears the count only at the end, and everyone points at once to vote."

kurukshetra:
  kurukshetra: "Kurukshetra is a war of card duels, between the Pandavas and the Kauravas. In each duel, the higher total of Warrior, Sena and weapons wins."
  winning: "The higher final score wins the war. Add your victory points, one for each Sena card left, and one for each unused Astra, or two if it names one of your Warriors. Shastras score nothing."
  tie: "Under our house rule, a tied duel gives no victory point and no spoils. If the war is tied, the side with more victory points wins, and otherwise it is a draw."
  setup: "Two play, or four in two teams. Each side takes its Warriors for the mode, and {side_sena} Sena cards. Shuffle the Astras and the Shastras apart, and share each pile equally."
  modes: "Mode one has {events_1} duels, mode two has {events_2}, and mode three has {events_3}. Each has its own Events and Warriors. Mode one is best for a first game."
  campaign: "The grand campaign shuffles all {events_campaign} Events into one deck. You can also chain the three modes. Under our house rule, each is then set up afresh, and the three scores are added."
  mudra: "The coin is called the Mudra. One side tosses it, and the other calls Simhasana or Dharmachakra. The winner of the toss chooses a side."
  event: "An Event card names the two Warriors of a duel, and gives one of them a bonus. The Kauravas draw first. After that, under our house rule, the sides take turns."
  warrior: "Each side must field the Warrior that the Event names. The card shows the Warrior's life points, and icons for the Shastras that earn a bonus."
  duel: "Draw an Event, field its Warriors with their Sena, and lay any weapons. The higher total of attack one and attack two wins a victory point, and takes spoils."
  attack_one: "Attack one is your Warrior's life points, plus your Sena, plus any bonus from the Event."
  attack_two: "Attack two is the life points of the weapons you reveal, with any Shastra bonus. If you withdraw them, it is zero."
  sena: "Your army cards are called Sena. In every duel, you must play at least three cards, worth at most fifteen life points in all. {sena_values}."
  padathi: "A Padathi, the foot soldier, is worth {padathi}."
  dhanurdhar: "A Dhanurdhar, the archer, is worth {dhanurdhar}."
  rakshasa: "A Rakshasa, the demon, is worth {rakshasa}."
  rathaa: "A Rathaa, the chariot, is worth {rathaa}."
  gajadala: "A Gajadala, the elephant troop, is worth {gajadala}."
  trade: "If you are short of Sena, you may trade one Astra for discarded Sena of equal life points. Under our house rule, that is once in a duel, and if you still have fewer than three, you field what you have."
  weapons: "A Warrior may carry up to two weapons, and must reveal them all or withdraw them all. Under our house rule, both sides decide before any weapon is called, and withdrawn weapons go back to your hand."
  astra: "An Astra is a divine weapon, which adds its life points to attack two. Unused at the end of the war, it scores one, or two if it names one of your Warriors."
  shastra: "A Shastra is a hand weapon, which adds its life points, and five more if your Warrior shows its icon. Under our house rule, each matching Shastra earns that bonus. Unused, it scores nothing."
  brahmadanda: "A Brahmadanda is one of your two weapons, and cancels one revealed enemy Astra. Under our house rule, it adds no points, never cancels another Brahmadanda, and takes the strongest Astra unless you name the other. Unused, it scores one."
  wrong_astra: "If you are caught with an Astra that your Warrior cannot wield, you lose one life point from attack two. Under our house rule, the Astra still counts."
  lp: "Life points are the strength printed on a card. The side with more of them wins the duel."
  bp: "Battle points are the gap between the two totals in a duel. The winner captures enemy Sena worth up to that much."
  vp: "Winning a duel gives one victory point. At the end, your leftover Sena and unused Astras are added to them."
  spoils: "The winner of a duel captures Sena worth up to the battle points, strongest first. Under our house rule, they come from the Sena that the loser fielded, passing over any card that is worth too much."
  discards: "Under our house rule, spoils join the winner's hand, and withdrawn weapons return to their owner. All other fielded Sena and revealed weapons are discarded."
  early_end: "If a whole side has no Sena, Astra or Shastra left, the war ends at once, and is scored as it stands. If only one teammate runs out, the other plays on."
  house_rules: "The printed rules leave gaps, which we fill with house rules. They cover ties, who draws, trades, withdrawing, the Shastra bonus, the Brahmadanda, the penalty, spoils, discards and the campaign. Ask me about any of them."

topic:
  sabha: Sabha
  winning: winning
  tie: a tie
  night_order: night order
  conspirators: conspirators
  sides: sides
  pandavas: Pandavas
  kauravas: Kauravas
  voting: voting
  swaps: swaps
  shield: shield
  readings: readings
  arrow: arrow
  revenge: revenge
  forecast: forecast
  centre: centre cards
  no_conspirator: no conspirator
  falling: falling
  talking: lying
  tokens: number tokens
  setup: setup
  house_rules: house rules
  kurukshetra: Kurukshetra
  modes: modes
  campaign: campaign
  mudra: Mudra
  event: Event
  warrior: Warrior
  duel: duel
  attack_one: attack one
  attack_two: attack two
  sena: Sena
  padathi: Padathi
  dhanurdhar: Dhanurdhar
  rakshasa: Rakshasa
  rathaa: Rathaa
  gajadala: Gajadala
  trade: trade
  weapons: weapons
  astra: Astra
  shastra: Shastra
  brahmadanda: Brahmadanda
  wrong_astra: wrong Astra
  lp: life points
  bp: battle points
  vp: victory points
  spoils: spoils
  discards: discards
  early_end: early end
