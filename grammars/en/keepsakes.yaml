# Playing cards in place of the printed deck, and the evening's score.
language: en
intents:
  playing_cards:
    data:
      - sentences:
          - "(we [only] have|we've got|we're using|use) [ordinary|normal] playing cards"
          - "we ((have no|don't have a) printer|have no cards)"
          - "which playing cards [do we need]"
  standings:
    data:
      - sentences:
          - "(who is|who's) (winning|ahead|in the lead) tonight"
          - "(who has|who's) won [the] most [games] [tonight]"
          - "(what are the|tonight's) (standings|scores)"
forms:
  playing_card: ["{rank} of {suit}", "the {rank} of {suit}"]
  rank_ace: [ace]
  rank_two: [two, "2"]
  rank_three: [three, "3"]
  rank_four: [four, "4"]
  rank_five: [five, "5"]
  rank_jack: [jack]
  rank_queen: [queen]
  rank_king: [king]
  suit_hearts: [hearts]
  suit_spades: [spades]
  suit_diamonds: [diamonds]
  suit_clubs: [clubs]
