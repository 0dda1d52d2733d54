# Korean words, for the Korean test model. The language is `en` because no other can be read.
language: en
intents:
  vote: {data: [{sentences: ["[사회자] {player}"]}]}
  count: {data: [{sentences: ["{count}"]}]}
  again: {data: [{sentences: ["다시 이야기"]}]}  # "again, story"
lists:
  player:
    values:
      - {in: 아버지, out: father}
      - {in: 나무, out: tree}
      - {in: 모자, out: hat}
      - {in: Zzyzx, out: unheard}  # not in the model
  count:
    values:
      - {in: 여섯, out: 6}
      - {in: 여덟, out: 8}
