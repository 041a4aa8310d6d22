# What makes a sentence a question.

question_words:
  - means: { opens: true }
    say: |
      is | are | am i | do (i|we|they|the) | does | has | have (i|we|you|the|they|they all)
      are we
  - means: { opens: true }
    say: do (i|we) (need|have) to be | do (i|we) have to
  - means: { opens: true, role: not }
    say: isnt | arent | didnt | doesnt | hasnt | havent
  - means: { opens: true, exists: true }
    say: (is|are) there | do (i|we) have | have (i|we) got | got any
  - means: { opens: true, tense: past }
    say: did [the (kids|children)] | was | were | (was|were) there | had
  - means: { opens: true, tense: future }
    say: |
      will | will (i|we) need | do (i|we) need (a|an) | do (i|we) need to (take|bring|wear)
      should (i|we) (take|bring|wear)
  - means: { tense: future }
    say: |
      going to | gonna | expected | expect | expecting | due | later [on] | coming | likely [to]
      supposed to | meant to | chance[s] [of] | until | till | ahead
  - means: { becomes: true }
    say: get | gets | getting | start | starts | begin | begins | ever
  - means: { tense: past }
    say: ago | earlier
  - means: { asks: true }
    say: |
      (tell|show|give|remind) (me|us) [if|whether] | let (me|us) know [if|whether]
      do you (know|happen to know) [if|whether] | [double] check[ing] [if|whether|on|that]
      see (if|whether) | whether | wonder[ing] [if|whether] | [i] was wondering (if|whether)
      (want|need|like) to know [if|whether] | any idea [if] | find out [if] | look up
      confirm (that|if|whether) | read [me|us] [out|back|off|through] | list (all|the|my|every)
      run (me|us) through | go through | status | state | report
  - means: { asks: true, role: tag }
    say: or not | isnt it | arent they
  - means: { form: what }
    say: |
      what | whats | whatre | how | hows | how (much|far|high|low|full|strong|hard|bad)
      what (percent|percentage|level|kind of|sort of)
  - means: { form: which }
    say: which [one|ones]
  - means: { form: count }
    say: how many | (number|count) of | count
  - means: { form: who }
    say: who | whos | whom | who (or what|else) | what (turned|switched|made|caused|triggered)
  - means: { form: where }
    say: where | wheres | whereabouts | location | address
  - means: { form: when }
    say: |
      when (is|are|does|do|will|has|have|am|s) | whens | (tell me|know|remind me|check) when | since when
  - means: { form: when, tense: past }
    say: when (was|were|did)
  - means: { form: how_long }
    say: how long
  - means: { form: when }
    say: how long (ago|since)
  - means: { form: when, countdown: true }
    say: |
      how (long|many (days|sleeps|weeks|hours|more days|more sleeps)) [is it|are there|left|to go] (until|till|til|before|to)
      (days|sleeps) [left] (until|till) | countdown to
  - means: { form: how_long, tense: future }
    say: |
      how much (longer|[more] time) | time (left|remaining) | how (long|many minutes) [is|are] (left|remaining|to go)
      (how (long|much time|much longer|many minutes) [is|are]|time) (left|remaining|to go) (on|for)
  - means: { form: how_often }
    say: how (many times|often)
  - means: { form: why }
    say: why | how come
  - means: { topic: myself, asks: true }
    say: |
      why (didnt|did not|wont|wouldnt|couldnt|cant|havent|did) you
      why (didnt|did not|doesnt|wont) (that|it|this) (work|happen|run|go through)
      why (did|was|has) (that|it|this) (fail|failed|refused|blocked|denied|rejected|not work) | why not
      what went wrong | what (did you just do|have you just done|stopped you)
      how come (you didnt|that didnt|it didnt|nothing) | why did nothing | why was that
  - means: { quantifier: any, opens: true }
    say: "[do] any [of] | anything | anywhere | any more"
  - means: { quantifier: any }
    say: something | either [of] | some of | one of
  - means: { quantifier: none }
    say: no | nothing | none [of] | neither
  - means: { topic: people, quantifier: any, opens: true }
    say: anyone | anybody
  - means: { topic: people, quantifier: any }
    say: someone | somebody
  - means: { topic: people, quantifier: all }
    say: everyone | everybody
  - means: { topic: people, quantifier: none }
    say: nobody | no one
  - means: { topic: people }
    say: people | persons | of us
  - means: { topic: rooms, form: which }
    say: (which|what) (room|rooms|area|part of the house)
  - means: { topic: rooms }
    say: rooms
  - means: { continues: true }
    say: (what|how) about | and (what|how) about
  - means: { role: and, or: true }
    say: or | versus
  - means: { than: true }
    say: than | compared (to|with)
  - means: { role: not }
    say: not
  - means: { there: true }
    say: in there
  - means: { role: it }
    say: they | he | she | theyre
  - means: { role: it, remarks: true }
    say: its
  - means: { role: filler, remarks: true }
    say: im | feels | asking | wants to know | curious
  - means: { outside: true }
    say: outside | outdoors | outdoor | out there | out of doors
  - means: { role: home }
    say: |
      at home | indoors | indoor | inside | in the (house|flat|apartment) | in total | altogether
      overall
  - means: { role: link }
    say: at | to | by | into | as | during | near | around | over in | out in | up in | down in
  - means: { role: polite }
    say: (can|could|may) (i|we) (have|get) | (i|we) (want|need|would like) | id like
  - means: { requests: true }
    say: turn | switch (it|them|the) | make | keep
  - means: { role: filler }
    say: |
      i | i am | we | you | ive | weve | id | do | have | be | been | got | got to | gotten | turned | switched
      left | leave | put | still | yet | already | currently | current | presently
      at (the|this) (moment|minute) | at present | sorry | again | actually | else
      (that|which) (is|are) | thats | theres | there is | there are | there | reading | reads | showing
      say | says | saying | looking | look | looks | doing | up to | going | feel | like | things | stuff
      device | devices | one | (i|we) (should|need to|ought to) (know|worry) about | items | item
      entries | sensor | sensors | detector | detectors | remaining | remain | outstanding | level
      levels | much | enough | properly | safely | securely | fully | completely | remember to
      forget to | too | time that | the last time that | with | total | value | name of | title | called
      at all | by any chance | for sure | hang on | wait | quick question | is it true that | set for
  # With these, the answer is how the thing is.
  - means: { role: filler }
    say: |
      (sitting|running|holding|standing|hovering) (at|around) | sitting on | stuck | jammed | broken | acting up | playing up
      (getting|coming) (on|along) | holding up | nearly | almost
  # A sensor that has the word in its name answers: "Dehumidifier Tank Full".
  - means: { role: filler, fills: true }
    say: full
  - means: { purpose: true }
    say: enough (for|to)
  - means: { form: which }
    say: which (is|are)
  - means: { elsewhere: true }
    say: |
      if | when | how (do|can|could|should|would) (i|we|you) | how to | how (old|big|does) | should
      (what is|whats) (a|an) | timer | timers | countdown | stopwatch | manual | warranty | mean | means
      recommended | ideal | best | wifi password | cost | price | model | brand | (can|could) (it|the|my)
      (remind|wake) me (to|at|in|up|that) | a list of | check (in|out) | what time (can|could|may|must)
      (phone|telephone|mobile|fax) number | come from | where does | whats up | what do i do | (i|we) have a date
      (tell me|let me know) (when|once) (it|its)
  - means: { comparison: { direction: 1 } }
    say: above | over | more | greater | higher | exceeds | past | gone (above|over)
  - means: { comparison: { direction: -1 } }
    say: below | under | less | lower | beneath
  - means: { comparison: { direction: 1, orEqual: true } }
    say: at least | or (more|above|over|higher|warmer)
  - means: { comparison: { direction: -1, orEqual: true } }
    say: at most | or (less|below|under|lower|colder)
  - means: { comparison: { direction: -1, value: 0, unit: "°C" }, measure: temperature }
    say: below (freezing|zero) | freezing
  - means: { value: 50 }
    say: half [way]
  - means: { extreme: 1 }
    say: highest | most | max | maximum | [the] high | peak | fullest
  - means: { extreme: -1 }
    say: lowest | least | min | minimum | the low | emptiest | weakest
  - means: { order: next }
    say: next | next up
  - means: { order: last }
    say: last | [the] last time | latest | most recent[ly] | past | previous
  - means: { order: first }
    say: first | earliest | first thing
  - means: { ending: true }
    say: end | ends | finish | finishes
  - means: { role: filler }
    say: happening | taking place | held | kick off
  # Times that only questions have. All others are in time.yaml.
  - means: { period: { day: -1, back: true } }
    say: yesterdays
  - means: { period: { day: -1, daypart: night, back: true } }
    say: overnight | during the night
  - means: { period: { day: 0 } }
    say: todays | rest of (today|the day) | my day | the day | so far today | for the day
  - means: { period: { daypart: night } }
    say: "[in the] evening"
  - means: { period: { day: 0, daypart: night } }
    say: this evening
  - means: { period: { day: 1 } }
    say: tomorrows
  - means: { period: { week: 0 } }
    say: (the|my|our) week | this weeks | rest of the week
  - means: { period: { week: 1 } }
    say: next weeks
  - means: { period: { weekend: true } }
    say: weekend
  - means: { period: { since: true } }
    say: since
  - means: { period: { durationMs: 604800000 } }
    say: the week ahead | the coming (week|days) | the next (few days|week)
  - means: { period: { durationMs: 604800000, back: true } }
    say: the (past|last) (week|few days)
  - means: { period: { durationMs: 3600000, back: true } }
    say: (last|past) hour | recently | lately | just now
  - means: { period: { durationMs: 1800000, back: true } }
    say: (last|past) few minutes
  - means: { period: { durationMs: 10800000, back: true } }
    say: (last|past) few hours
  - means: { period: { durationMs: 86400000, back: true } }
    say: (last|past) day
  - means: { period: { durationMs: 3600000 }, tense: future }
    say: next hour
  - means: { period: { durationMs: 10800000 }, tense: future }
    say: next few hours

examples:
  - say: is the kitchen window open
    skill: status.read
  - say: which lights are on
    skill: status.read
  - say: how warm is it in the bedroom
    skill: status.read
  - say: is the house secure
    skill: status.read
  - say: what time is it
    skill: clock.tell
  - say: how many days until Christmas
    skill: clock.tell
  - say: what's the weather like
    skill: weather.now
  - say: will it rain tomorrow
    skill: weather.forecast
  - say: what's on the calendar tomorrow
    skill: calendar.read
  - say: what's on the shopping list
    skill: lists.read
