# Thanks, greetings, "sag das noch mal" and "was kannst du".

sentences:
  small_talk.repeat: |
    sag[e|en] (das | es) noch (mal | einmal) | das (noch (mal | einmal) sagen | wiederholen) | wiederhol[e|en] [das]
    wie bitte | was (hast du | haben sie) gesagt | (ich habe | ich hab) (dich | das) nicht verstanden | das (habe | hab) ich nicht verstanden
  small_talk.help: |
    was (kannst du | können sie) [alles | noch] [tun | machen] | was kann ich [dich] [alles] (sagen | fragen)
    (wie | wobei) (kannst du | können sie) helfen | hilfe
  small_talk.who_are_you: |
    (wer | was) (bist du | sind sie) | wie (heißt du | heißen sie | ist dein name) | mit wem spreche ich | stell dich vor
  small_talk.how_are_you: |
    wie (geht es | gehts) [dir | ihnen] [heute] | bist du [noch] (da | wach) | hörst du mich

last_resort:
  small_talk.thanks: |
    (danke [schön | sehr | dir | ihnen] | (vielen | besten | herzlichen | tausend) dank | merci [vielmal]) [für (die | deine | ihre) hilfe]
    gut gemacht
  small_talk.hello: |
    hallo | hi | hey | moin [moin] | servus | grüß (gott | dich) | grüezi | hoi | guten (morgen | tag | abend)
  small_talk.good_night: |
    gute nacht | schlaf (gut | schön)
  small_talk.goodbye: |
    tschüs[s] | tschau | ciao | baba | adieu | auf wieder (sehen | hören | schauen) | bis (später | bald | morgen | dann) | das (wars | war alles)

replies:
  greeting: Hallo. Was kann ich für dich tun?
  farewell: Tschüss.
  good_night: Gute Nacht.
  welcome: Gern geschehen.
  doing_well: Danke, gut. Ich bin bereit.
  introduction: Ich bin Bridle, der Sprachassistent für dein Zuhause.
  nothing_to_repeat: Ich habe noch nichts gesagt.
  help: >-
    Ich kann Geräte steuern, Fragen zum Zuhause beantworten und Timer, Wecker und Erinnerungen stellen.
    Sag zum Beispiel[ „Mach {light|the:acc} an“,][ „Wie warm ist {thermostat|the:nom}“,][ „Ist {lock|the:nom} abgeschlossen“,][ „Spiel Jazz auf {player|the:dat}“,][ „Setz Milch auf {list|the:acc}“,]
    „Stell einen Timer auf zehn Minuten“ oder „Was ist 12 mal 14“.

examples:
  - { say: vielen Dank, skill: small_talk.thanks, reply: Gern geschehen. }
  - { say: grüß Gott, skill: small_talk.hello }
  - { say: [was ist 2 plus 2, sag das noch mal], reply: Das ist 4. }
  - { say: was kannst du alles, skill: small_talk.help }
