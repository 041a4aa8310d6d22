# Music and TV. What to look for is a {title} (any words), a {genre} (words that end in a <music_genre>),
# an {ambience}, a {stranger} (words that mean nothing else), a {proper} name or a {credited} (a title with its artist).
# {players} are speakers, TVs, rooms or <music_everywhere>.

parts:
  # These can only mean music.
  music_play: |
    play | start playing | stream | blast | (shuffle | shuffle play) {shuffle=true}
    (I | we) (want | would like | like | need | wanna | would love) [to] (hear | listen to) | I'd (like | love) to (hear | listen to)
    (let's | let me | let us | can I | can we | could I | could we | may I) (hear | listen to) | (find | arrange | queue up | go ahead) and play
  # These also switch things on.
  music_put: put | stick | throw | pop | bung | whack | chuck | turn | switch
  music_slap: put | stick | throw | pop | bung | whack | chuck
  music_fancy: |
    (give | get | find) (me | us) | (can | could) (I | we) (have | get) | let's have | (how | what) about | (I | we) (want | need | fancy | feel like)
    I'd like | I would like | (I'm | I am | we're) in the mood for | [it's] time for | start | listen to
  music_some: "[for] (me | us) | [[for] (me | us)] (some | a bit of | a little | some more)"
  music_something_by: |
    [me | us | for me] [a | any | some | all | the | the latest | the new] (song | songs | track | tracks | music | hits | something | anything | stuff) (by | from | of)
  music_where: (in | on | through | over | to | at | using | with | from) {players} | {floor} | <music_everywhere> {everywhere=true}
  music_how: |
    (on | from | in | using | with | via) (<music_service> | {app})
    (on shuffle | shuffled | in shuffle mode | in random order) {shuffle=true}
    at (volume {volume} | {volume} (percent | %) [volume]) | quietly {volume=20}
  music_after: "[<music_how>] [<music_where>] [<music_how>] [{when}] [<music_where>] [for me | for us]"
  music_everywhere: |
    everywhere | [in] (every room | all [the] rooms) | [in | through | throughout | all over | around] the (whole | entire) (house | flat | apartment)
    (throughout | all over | around) the house | [on] (all [of] [the | my | our] speakers | every speaker)
  # Rooms that a home may lack. They are never the end of a title.
  music_any_room: "[the] (kitchen | bedroom | bathroom | living room | lounge | dining room | office | garage | basement | nursery | study | hallway)"
  music_genre: |
    music | songs | tunes | hits | playlist | album | soundtrack | podcast | audiobook | sounds | beats | classics | anthems
    jazz | pop | rock | rock and roll | blues | soul | funk | disco | reggae | rap | hip hop | r and b | classical | country | folk | metal | punk
    techno | edm | ambient | lo fi | indie | opera | gospel | motown | salsa | k pop | oldies | carols | lullaby | lullabies | nursery rhymes
    (white | pink | brown) noise | sixties | seventies | eighties | nineties | fm | 60s | 70s | 80s | 90s | the news
  music_ambience: (white | pink | brown) noise | (rain | ocean | sea | sleep | nature | wave | forest | thunderstorm) sounds | lullabies
  music_mood: relaxing | calm | calming | chill | chilled | mellow | upbeat | happy | cheerful | fun | lively | romantic | festive | soothing | peaceful | energetic | christmassy
  music_station: "[bbc] radio (1 | 2 | 3 | 4 | 5 | 6 | one | two | three | four | five | six) [live | extra | music] | (capital | heart | smooth | absolute | magic | abc | cbc) radio"
  music_any_station: "[the | some] radio"
  # If nothing is found, the {title} in one of these is searched for alone.
  music_shorter: "{title} by {artist} | {title} (music | songs | tunes | tracks | hits)"
  # These resume what was playing.
  music_anything: |
    [me | us] [some | the | my | our | a | any | more] (music | song | songs | tunes | something | anything | track | media | playlist)
    it | this | that | them | again | on | more | (it | this | that) (again | back) | pause | some | me | us | the | my | a
  music_no_title: |
    [a | the | some] (game | games | quiz | trivia | cards | chess | checkers | poker | bingo | tag | football | soccer | golf | tennis | basketball)
    outside | inside | dead | nice | nicely | fair | along | together | ball | time | date | dough | hide and seek | rock paper scissors | tic tac toe | catch
    something (else | different) | different | another | last | next | previous | [the] same [thing] | (more | something) like (this | that)
    (it | this | that) (louder | quieter | loud | softer | quietly | later)
    (twenty | 20) questions | I spy | it safe | it cool | it by ear | nothing | quietly | softly | louder | later | [a | the] (joke | story) | [my] (messages | voicemail)
  music_no_title_start: and | with | a game | against | around | about | what you | from you | your | it from | from the (start | beginning | top)
  music_no_title_end: game | games | with (me | us) | trivia | quiz | joke | is | are | was | off
  music_this: this | that | it | the same [thing | music] | (this | that | the) (song | track | music | album | playlist | podcast) | [the] (audio | sound | playback) | my music | music | what's playing
  music_too: too | as well | also
  music_service: spotify | apple music | tidal | deezer | amazon music | youtube music | qobuz | soundcloud | pandora | tunein | music assistant | my library | audible

  # Home Assistant's media classes.
  music_sort.album: album
  music_sort.playlist: playlist
  music_sort.artist: artist
  music_sort.track: song | track
  music_sort.podcast: podcast
  # Apps on a TV, each under a word that TVs have in its name.
  music_app.netflix: netflix
  music_app.youtube: youtube
  music_app.disney: disney [plus | +]
  music_app.prime: "[amazon] prime [video]"
  music_app.iplayer: "[bbc] iplayer"
  music_app.hulu: hulu
  music_app.plex: plex
  music_app.hbo: hbo [max]
  music_app.twitch: twitch

  answer.music.players: "[in | on] {players} [one]"
  answer.music.from: "[in | on | from] {players} [one]"

sentences:
  music.play: |
    [actually | no] <music_play> {title} <music_after> [instead]
    <music_play> <music_some> {title} <music_after>
    <music_play> [<music_some>] [the | my | our | a] {sort} [called | named] {title} <music_after>
    <music_play> [<music_some>] ((the | my | our | a) {title} {sort} | {title} (playlist {sort=playlist} | album {sort=album})) [again] <music_after>
    <music_play> [the] (latest | newest | new | most recent) episode of {title} <music_after> {sort=podcast}
    <music_play> <music_something_by> {title} <music_after>
    <music_play> {title} on the {unknown_player} (speaker | speakers)
    ((in | on) {players} | {when}) <music_play> [<music_some>] {title} <music_after>
    (<music_put> on {switching=true} | <music_fancy>) [<music_some> | my | our] {genre} <music_after>
    <music_put> [<music_some> | my | our] {genre} on [{players}] <music_after> {switching=true}
    (<music_put> on | <music_fancy>) <music_something_by> {title} <music_after>
    (<music_play> | <music_put> on) [me | us] something {mood} <music_after>
    (I | we) want [some] {genre} (to play | playing | on | played)
    some {genre} <music_after>
    [some] {ambience} [on {switching=true}] <music_after>
    (watch | put on) {title} on {app} [on {players}]
  music.source: |
    (open | launch | start | load | watch | go to | switch [over] to | change to | fire up | bring up | <music_put> on) {app} [(on | in) {players}]
    <music_put> {app} on [[in] {players}]
    (I | we) (want to | wanna) watch {app} [(on | in) {players}]
    <music_put> {source} on (in | on) {players}
    <music_put> (on {players} | {players} on) (and [then] | then) ((<music_put> | change | set | flip | flick) it [over] (on | to | onto | on to) | (go | switch | change | tune) [over] to) [the] {source}
  music.share: |
    (play | put | have) <music_this> [on] (in | on) {players} <music_too>
    (play | put) <music_this> [on] <music_everywhere> {everywhere=true} [<music_too>]
    play the same [thing | music] (in | on) {players}
    also play [<music_this>] (in | on) {players}
    (add | join) {players} (to | into) (the group | <music_this> | {from})
    (share | extend) <music_this> (with | to) {players}
  music.move: |
    (move | transfer | send | take | switch | bring | shift) <music_this> [from {from}] [over] (to | into | onto) {players}
    (move | transfer | bring) <music_this> [over] {players}
    (play | continue) <music_this> (in | on) {players} instead
  music.group: |
    (group | join | link | sync | pair | connect) [up] {players} [speakers] [(with | to) {from}] [together]
  music.ungroup: |
    (ungroup | unjoin | unlink | unsync) [{players} | everything]
    (remove | drop | take) {players} (from | out of) the group
    (separate | split [up]) the speakers
  music.channel: |
    [(switch | change | go | turn | flip | tune | put | set) [{players}] [over] (to | on) | watch | play] channel [number] {channel} [on {players}]
    (change | switch | set) the channel to {channel} [on {players}]
    put channel {channel} on [{players}]
  music.seek: |
    ((skip | jump | go | seek | move | wind) (ahead | forward | forwards) | fast forward | forward | skip) [by] {length} [(on | in) {players}] {direction=1}
    ((skip | jump | go | seek | move | wind) (back | backwards) | rewind | back) [by] {length} [(on | in) {players}] {direction=-1}
    fast forward ({players} | <music_this>) [by] {length} {direction=1}
    rewind ({players} | <music_this>) [by] {length} {direction=-1}
    (skip | jump | go) {length} ((ahead | forward) {direction=1} | back {direction=-1})
    (skip | jump | seek) to {length} [in] [(on | in) {players}]
    (play | put) (it | this | that | (this | that | the) (song | track | one)) [on] (again | one more time | once more) {again=true}
    restart (this | the) (song | track | episode | podcast) | start (this | the) (song | track | episode) (again | over)
    (play | start) [<music_this>] [again] from the (start | beginning | top) | (go | skip | rewind) [back] to the (start | beginning) [of <music_this>]
  music.sleep: |
    [set | start] [a | the] sleep timer [on {players}] [for | to | of] {length} [(on | in) {players}]
    [set | start] [a] {length} sleep timer [(on | in) {players}]

last_resort:
  music.play: |
    <music_slap> on ([some] {stranger} | {credited} | [the] {proper}) <music_after>
    <music_slap> ((some | a bit of) {stranger} | [the] {proper} | the {stranger} song) on <music_after>
    (<music_fancy> | <music_slap> on) (the {stranger} (song | theme [song | tune]) | (some | a bit of | a little) {proper}) <music_after>
    (<music_put> on the radio | <music_put> the radio on) [<music_where>] {title=radio}
  # {source} is one only if a player has it: "put Radio 4 on".
  music.source: |
    (open | launch | watch | listen to | tune [in] to | switch [over] to | <music_put> on) [the] {source} [(on | in) {players}]
    <music_put> [the] {source} on [[in] {players}]
    (switch | change | put | turn | set | flick | flip) ({players} | it) [over] (to | on | onto) [the] {source}
    (flick | flip | change | turn) over to [the] {source}

replies:
  nothing_found: I couldn't find {query} on {name|the}.
  search_failed: "{name|the|capital} didn't answer when I searched for {query}."
  cannot_search: I can't search for {query}, as {names|the|list:3} can't look things up. Music Assistant can add that.
  cannot_search_app: I can't search there, so please choose {query} yourself.
  music_offer: Shall I play {query}?
  name_the_station: Please ask for the station by name.
  no_such_source: I couldn't find a player that has {name}.
  position_unknown: I can't tell how far {name|the} has played.
  cannot_group: "{names|the|list:3|capital} can't be grouped with other speakers."
  nothing_to_share: Nothing is playing.
  nobody_to_join: There's no other speaker to join {name|the}.
  deeds:
    perform.play_media:
      do: ["play {values.found.title} on {|devices}", "play {values.query} on {|devices}"]
      done: playing {values.found.title} on {|devices}
    perform.seek:
      by: values.position
      0: { do: "go back to the start on {|devices}", done: "went back to the start on {|devices}" }
      other:
        do: skip to {values.position|duration} on {|devices}
        done: skipped to {values.position|duration} on {|devices}
    perform.join:
      do: group {values.others|the|list:4} with {|devices}
      done: grouped {values.others|the|list:4} with {|devices}
    perform.unjoin:
      do: take {|devices} out of the group
      done: took {|devices} out of the group
    perform.channel:
      do: switch {|devices} to channel {values.channel}
      done: switched {|devices} to channel {values.channel}
  wishes:
    perform.seek: skip within a track on {|named}
    perform.join|perform.unjoin: group {|named}
    perform.channel: change the channel on {|named}

examples:
  - say: play Nina Simone
    skill: music.play
    reply: Playing Nina Simone on the Kitchen Speaker.
  - say: put on some smooth jazz
    skill: music.play
  - say: I want to hear Chopin in the kitchen
    skill: music.play
  - say: play Turn On the Lights by Future
    skill: music.play
    reply: Playing Turn On the Lights by Future on the Kitchen Speaker.
  - say: put YouTube on
    skill: music.source
  - say: play this everywhere
    skill: music.share
  - say: move the music to the bedroom
    skill: music.move
  - say: group the kitchen and the bedroom
    skill: music.group
  - say: ungroup the speakers
    skill: music.ungroup
  - say: switch the TV to channel 4
    skill: music.channel
  - say: go back 15 seconds
    skill: music.seek
  - say: set a sleep timer for 20 minutes
    skill: music.sleep
  - say: let's play a game
    skill: none
  - { say: put the Kinks on, reply: Playing Kinks on the Kitchen Speaker. }
  - { say: stick jazz fm on, skill: music.play }
  - { say: I want the Gruffalo song, reply: Playing Gruffalo on the Kitchen Speaker. }
  - { say: play the latest episode of Gardening Hour, reply: Playing Gardening Hour on the Kitchen Speaker. }
  - { say: play that song again, skill: music.seek }
  - { say: put the dinner on, skill: none }
  - { say: put the Dyson on, skill: none }
  - { say: put Radio 2 on, reply: Playing Radio 2 on the Kitchen Speaker. }
