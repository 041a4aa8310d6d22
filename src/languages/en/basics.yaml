# Politeness, small words, and what makes a sentence a request, a question or a remark.

words:
  - means: { role: polite }
    say: |
      please | pls | plz | kindly
      (can|could|would|will|cant|couldnt|wont) (you|u|ya|we|someone|somebody) | (can|could|may) i
      [do you|would you] mind | would you (be so kind as to|be able to|be a dear and|like to)
      is it possible to | would it be possible to | any chance (you could|you can|of)
      do you think you could | i [was] wonder[ing|ed] if you (could|would|can)
      if you (could|would|can|please|dont mind|wouldnt mind|would be so kind) | why dont you
      how about you | be a (dear|love) and | do me a favo(u|)r [and] | lets | let us | thanks | thank you
      (itd|it would) be (great|nice|lovely) if you (could|would) | id appreciate it if you (could|would)
      when you get a (chance|sec|second|moment) | (will|would|could|can) ya | ya mind | you mind | mind
      if you like | (could|can) i (get|ask|trouble) you to
      (id|i would) (love|like) it if you (could|would) | would you care to | are you able to
      be so kind as to | (would|could) you (ever|possibly) | i dont suppose you could | how about we
      what say we | wanna
  - means: { role: filler }
    say: |
      hey | hi | hello | yo | oi | ok | okay | alright | all right | right then | well | so | oh | ah
      um | umm | uh | uhh | er | erm | hmm | eh | yeah | yes | bridle | (home|) assistant | jarvis | nabu
      computer | mate | buddy | pal | dude | love | darling | dear | cheers | ta
      thanks (a lot|so much|very much) | thank you (so|very) much | just | now | for now
      right (now|away) | straight away | at once | immediately | asap | quick | quickly | real quick
      for (me|us) | to me | me | us | help [me|us] [to] | go ahead [and] | go on [and] | go and
      try (to|and) | (i|we) (want|need|would like) you to | id like you to | you can | you may
      you could | make sure to | be sure to | dont forget to | remember to | be | being | maybe | perhaps
      really | like | about | around | roughly | approximately | exactly | only | instead | smart
      level of | whole | entire | even | kind of | sort of | you know | anyway
      (i|we) (want|need|would like) to | id like to | i wanna | [its] time to | bloody | damn | way
      button | [for|in] a (sec|second) please | ever | there | grand | great | cool thanks | perfect
      lovely | brilliant | awesome | fine | good (job|stuff) | thanks mate | pet | hon | honey | sweetie
      babe | bro | bud | man | pal | guys | yall | sir | my (friend|man) | old (chap|boy) | aye | och
      wee | oof | ugh | argh | ooh | ow | gosh | geez | jeez | god | oh my god | blimey | crikey | look
      listen | see | excuse me | pardon | basically | honestly | literally | simply | possibly | probably
      definitely | totally | somehow | very | pretty | super | nicely | gently
      [for] a (sec|second|mo|moment|tick) | for once | for good | pronto | stat | this instant
      right this (second|minute) | (get|come) on | come | hurry [up] [and] | be a good [assistant] and
      ahead and | while youre (there|at it) | by the way | btw | freaking | darn | dang | blasted
      stupid | old | blooming | flipping | (that|which) (is|are) [still] on | thats [still] on
      (i|we) left on | for the (time being|moment) | alexa | google | siri | assist
      (i|we) (think|reckon|guess) (we|you) (can|should|could)
      you (should|gotta|need to|have to|might as well) | (i|we) (gotta|need to|have to) | shall we
      righto | rightio | righty o | okey doke[y] | okie dokie | k then | ok then | okay then | sweetheart | sweetie pie
      my (love|dear|darling|lovely) | luv | dearie | poppet | chief | boss | champ | folks | gday | hiya | anyways
      theres a (dear|love) | good (girl|boy|lad) | no worries | ta very much | be an angel and | oh dear | dammit
      we can | we should | fancy | feel free to | do please
  - means: { role: aside }
    say: |
      back | right | first | over | away from me | through | room | area | setting | settings | level
      levels | power | current | main | dial | knob | one | ones | thing | nice and | nice | good
      properly | for the night
  - means: { role: article }
    say: the | a | an | my | our | your | some | any
  - means: { role: article }
    say: the (whatchamacallit|whatsit|thingy|thingamajig|thingamabob|doodah|whats it called) [,] the
  - means: { role: link, preposition: true }
    say: |
      in | inside | within | of | for | from | with | throughout | across
      (thats|that is|that are|which is) in | over in
      (by|above|over|under|near|beside|behind|next to) the
  - means: { role: link }
    say: number | named | called
  - means: { role: to }
    say: to | out to | into | onto | as | too a | [go] back to
  - means: { origin: true }
    say: from
  - means: { role: by }
    say: by
  - means: { role: between }
    say: between | [to] [a] range [of|to|from]
  - means: { role: and }
    say: and | plus | as well as | along with | and also | while youre at it
  - means: { count: 2 }
    say: both [of]
  - means: { role: not }
    say: |
      (stop|quit|cancel) (turning|switching|putting|setting|changing|making|dimming|locking|unlocking)
  - means: { role: statement }
    say: (thanks|thank you|sorry|cheers) for | play with
  - means: { role: filler, there: true }
    say: in (there|that room)
  - means: { role: noun }
    say: pick up | wake (me|us) up | drop (in|by|off) [on] | top up | lift off | hang up
  - means: { role: question }
    say: run (me|us) through
  - means: { role: filler }
    say: now then
  - means: { role: pause }
    say: ","
  - means: { role: then }
    say: "[and] then | after that"
  - means: { role: but }
    say: but
  - means: { role: all }
    say: |
      all [of] | every [single] | each [of] | both [of] | (all|both) of them | them all | them both
      every other
  - means: { role: other }
    say: other | others | the rest [of]
  - means: { role: noun }
    say: (one|two|three|some|any|either) of
  - means: { role: everything }
    say: everything [else] | (all|every) [the|my] (devices|device|things|stuff) | the [whole] lot
  - means: { role: here }
    say: "[in|down|up|over|out] here | [in] (this|the) room | in this (area|space)"
  - means: { role: home }
    say: |
      house | home | flat | apartment | everywhere | (whole|entire) (house|home|flat|apartment|place)
      [in] (every room|all [the] rooms) | all over [the house]
  - means: { role: it }
    say: it | that | this | them | those | these | em | (that|this|the last|the same) one
  - means: { plural: true }
    say: them | those | these | em
  - means: { role: too }
    say: |
      too | also | as well | [do the] same [thing] [for|in|with|to|on] | (what|how) about | likewise
      ditto
  - means: { adds: true }
    say: more | further | another
  - means: { role: more }
    say: more | again | further | some more | keep going | once more | one more [time] | another
  - means: { role: except }
    say: |
      except [for] | apart from | other than | aside from | besides | excluding | bar | save for
      but not | [but] not including | with the exception of | just not
  - means: { role: not }
    say: |
      not | dont | do not | never | no need to | (i|we) (dont|do not) (want|need) [you] [to] | shouldnt
      mustnt | without | whatever you do | no one | nobody | neither | nor | (rather|prefer) you didnt
  - means: { role: keep }
    say: leave | keep | (dont|do not) touch
  - means: { role: filler }
    say: alone | as it is | as they are | how it is
  - means: { role: correction }
    say: |
      no | nope | nah | naw | on second thought[s] | sorry | i mean[t] | actually | wait | oops | whoops | [or] rather | make that
      scratch that | wrong (one|light|lamp|room) | correction | hang on | hold on
  - means: { role: question }
    say: |
      what | whats | which | who | whos | whom | whose | why | where | wheres | how | hows | whether
      is (it|there|that|this) | are (there|they|you|we) | was | were | isnt | arent | wasnt | am i | did
      didnt | does | doesnt | has | hasnt | have (i|we|you|the|they|any) | do (i|we|you|they) | should
      shall i | will (it|the|i) | when (is|was|did|does|do|will|are) | whens | tell me | let me know
      check | see if | i wonder | status | anything | anyone | anybody | still | been | something | yet
      do you know
  - means: { role: tag }
    say: "?"
  - means: { role: is }
    say: is | are | can | could
  - means: { role: ensure }
    say: |
      make (sure|certain) [that] | ensure [that] | see to it that
      be (changed|turned|switched|set|put|made) | (needs|need|ought) to (be|go|come)
      (needs|need|wants) (turning|switching|putting) | (can|should) (go|come)
  - means: { role: participle }
    say: turned | switched | locked | unlocked | opened | dimmed | lowered | raised
  - means: { role: statement }
    say: |
      i | im | ill | ive | id | we | weve | he | she | they | hes | shes | theyre | you | youve | already
      thought | think | forgot | used to | usually | always | yesterday | earlier | might | would | will
      its | thats | means | (somebody|someone)[s| has] left
  - means: { role: reported }
    say: |
      said | says | say | saying | told | tells | asked | asks | shouts | shouted | yelled | heard
      quote | wants | wanted | goes | went
  - means: { opensQuestion: true }
    say: any
  - means: { numbers: true }
    say: number
  - means: { role: trigger }
    say: |
      when | whenever | once | as soon as | until | till | til | unless | while | before | if | in case
      every (time|day|night|morning|evening|afternoon|hour|week|weekday|weekend|other day)
      each (time|day|night|morning|evening) | everyday | daily | nightly | weekly | hourly
      [on] (weekdays|weekends) | sunset | sunrise | dusk | dawn | automatically
      after (i|we|the|it|dark)
  - means: { role: trigger }
    say: |
      every sunday | sundays | every monday | mondays | every tuesday | tuesdays | every wednesday
      wednesdays | every thursday | thursdays | every friday | fridays | every saturday | saturdays
  - means: { role: filler }
    say: |
      for a (moment|sec) | [and] (answer|reply|respond) (in|with) (one|a single|a few|two) (word|words|sentence)
      [and] (answer|reply|respond) briefly | [and] (be|keep it) (brief|short) | no need to (answer|reply)
      once and for all | if thats (ok|okay|alright) | thats all | would ya | over and out
  - means: { role: vague_time }
    say: "[for] a [little|short|good] while | for (a [little] bit|awhile|some time|ages) | temporarily"
  - means: { unwanted: true }
    say: (i|we) (dont|do not) (want|need)
  - means: { role: article, there: true }
    say: her | his | their
  - means: { closes: true }
    say: bridle | (home|) assistant | jarvis | nabu | alexa | google | siri
  - means: { closes: true }
    say: please | thanks | thank you | for (me|us) | (will|would|could|can) (you|ya) | cheers
  - means: { role: filler, closes: true }
    say: (please|thanks|thank you|cheers|ta|would you|will you) (love|mate|dear|pet|darling|sweetheart|hon|buddy)

parts:
  # Before a skill's sentence, these add nothing. A bare "no" is not among them: "no timer for the rice".
  # A request that begins or ends by calling one of these is for a person.
  someone_called: mum[my] | mom[my] | dad[dy] | grandma | grandpa | granny | kids | children
  opener: |
    actually | nah | naw | sorry | oops | whoops | wait | hang on | hold on | on second thought[s] | right | and | also | then
    no (, | wait | sorry | actually) | (never mind | nevermind | forget it | scratch that) ,
