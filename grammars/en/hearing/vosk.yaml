# What Vosk needs to know about English. It holds no answers of its own.

# Listened for in place of a word that the model lacks. Each is tried only if the model has all its words.
sound_alikes:
  abstain: [ab stain, up stain]
  afresh: [a fresh]
  blindfolded: [blind folded]
  chariot: [cherry at]
  charioteer: [chariot ear, cherry a tear]
  conspirator: [con spirit or]
  conspirators: [conspirator, con spirit hers]
  earpiece: [ear piece]
  enforcer: [in force her]
  grandsire: [grand sire]
  louder: [loud her]
  narrator: [narrate or, near rate or]
  pauses: [pause is]
  practise: [practice]
  quieter: [quiet her]
  reborn: [re born]
  seer: [see her]
  softer: [soft her]
  spades: [spade, space]
  spoils: [spoil]
  swapped: [swap, swap it]
  swaps: [swap]
  undo: [un do, and do]
  undying: [un dying, and dying]
  sabha: [sub ha, sub a]
  hastinapur: [has tina poor]
  kurukshetra: [guru shay tra, crew shade ra, crew shape raw]
  yudhishthira: [you dish tier a, you dish the raw]
  yudhishthir: [you dish tier, you dish there]
  bhima: [bee ma, beam a]
  bheem: [beam]
  arjuna: [are june a, are june ah]
  arjun: [are june]
  nakula: [nah cool a, knuckle a]
  nakul: [nah cool, knuckle]
  sahadeva: [saw ha dave a, saw her dave a]
  sahadev: [saw ha dave, saw her dave]
  draupadi: [drop a dee, drop buddy]
  krishna: [chris nah]
  vidura: [we do raw, video raw]
  vidur: [we door]
  duryodhana: [do rio done a, door yo done a]
  duryodhan: [do rio done, door yo done]
  shakuni: [shock uni, shah cool knee]
  dushasana: [do shah son a]
  dushasan: [do shah son]
  ashwatthama: [ash what ha ma, ash what mama]
  karna: [car nah]
  karn: [current]
  bhishma: [beach ma]
  bheeshma: [beach ma]
  drona: [drone a]
  dronacharya: [drone a char ya]
  sanjaya: [sun jay a]
  sanjay: [sun jay]
  shikhandi: [she candy, she can dee]
  gandhari: [gone da re, gun dairy]
  pandava: [panda va, panda were]
  pandavas: [panda was]
  kaurava: [cow rover, core of a]
  kauravas: [cow rovers, core of us]
  sena: [say nah, sane a]
  padathi: [pa dot he, pa da tea]
  dhanurdhar: [done or there, done your dar]
  rakshasa: [rock shah saw]
  rathaa: [rut ha, rut a]
  gajadala: [gotcha dull a, gotcha dollar]
  shastra: [shah straw]
  astra: [us tra, ass truck]

# For any other name: how English may spell each of its sounds, the likeliest first.
vowels:
  a: [a, ah, u, o]
  aa: [a, ah, o]
  ai: [ai, ye, igh, y]
  au: [ow, au, o]
  e: [e, ay, ai]
  ee: [ee, ea, i]
  i: [i, ee, ea]
  o: [o, oa, ow]
  oo: [oo, u]
  u: [u, oo]
# The same at the end of a word, where English has a silent e.
last_vowels:
  a: [a, ah, uh, aw]
  e: [ay, ey, eh]
  i: [ee, i, ea, ie]
  u: [oo, u, ew, ue]
consonants:
  bh: [bh, b]
  ch: [ch]
  chh: [ch]
  dh: [dh, d]
  gh: [g]
  jh: [j]
  k: [k, c, ck]
  kh: [kh, k, c]
  ksh: [ksh, x]
  l: [l, ll]
  ph: [ph, f]
  sh: [sh]
  th: [th, t]
  v: [v, w]

# What a model writes for a breath or a knock. None of it is taken for a name.
inventions: [the, a, i, it, and, but, huh, hm, hmm, oh, ah, uh, um, he, "on"]

# Everyday words, listed beside every question's own so that table talk is not forced onto an answer.
# None may sound the same as a number or another short answer.
decoys: >-
  a about actually after again all already also always and another any anything are around as ask at away
  back bad because been before believe best better big both bring but call came can can't chair coffee come
  could day did didn't different dinner do does doing don't door down drink each else enough even ever every
  everything fair feel find first food from funny get give going good got great guess had happy has have he
  he's her here him his home house how i idea if in into is it it's just keep kind kitchen last later laugh
  left let like listen little long look lot love lying made make many maybe me mean might money more morning
  most mother much must my need never new nice night not nothing now of off old on only or other our out
  over people phone place pretty probably put question rather really remember right room said same saw say
  see she should show since sister so some someone something sorry start still stop such sure table take
  talk tea tell than thanks that the their them then these they thing think this those thought through time
  today together told trust truth try under until up us very wait want was watch water way we well went
  were what when where which while who why with without work would wrong year you you're your
