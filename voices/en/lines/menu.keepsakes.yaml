playing_cards: we have playing cards
standings: who is winning tonight
