# Politeness, small words, and what makes a sentence a request, a question or a remark.

words:
  # Sayings that hold a command's words.
  - means: { role: statement }
    say: |
      sta op | speel [maar] lekker | parkeer (hier|daar) | (ik wil|we willen) [even] [een] pauze | zet (me|mij) op (mute|stil) | (breng|rij|rijd) (me|mij|ons) naar
  # "Mag het licht uit?" and "doe je het licht uit?" are requests.
  - means: { role: polite }
    say: |
      alsjeblieft | alstublieft | alsje blief | aub | svp | graag | please | asjeblieft | gelieve
      (kun|kan|kunt|wil|wilt|zou|zoudt) (je|jij|u|ge|gij|iemand) | kunde | wilde gij | kunnen we | zullen we
      laten we | mag | mogen | kan | kunnen | zou | zouden | (doe|zet|maak) (je|jij) | (doet|zet) u
      als (je|u) (wil|wilt|kan|kunt) | zou (je|u) zo (vriendelijk|lief|goed) willen zijn [om] | is het mogelijk [om]
      lukt het [je] om | het zou fijn zijn als (je|u) | bedankt | dank (je|u) [wel] | merci
      wees zo (lief|goed) [om|en]
  - means: { role: filler }
    say: |
      hé | hey | hoi | hallo | ok | oké | okee | okay | nou | oh | o | ah | eh | ehm | uh | uhm | euh | hm | hmm | ja
      allee | zeg eens | hoor | joh | bridle | [home] assistant | assistent | jarvis | nabu | alexa | google | siri
      computer | even | eventjes | effe | efkes | ff | eens | es | maar | toch | dan | dus | nu | meteen | direct
      onmiddellijk | gelijk | snel even | vlug | gauw | gewoon | gerust | alvast | nog | wel | er | me | mij | ons
      voor (me|mij|ons) | willen | wilt | kunt | misschien | echt | ongeveer | zon beetje | circa | precies | exact
      alleen | hele | heel | gehele | lekker | slimme | (je|u) (mag|kan|kunt|moet)
      (ik wil|we willen) [graag] dat (je|u) | probeer | vergeet niet [om] | [het is] tijd om | trouwens | eigenlijk
      anders | in plaats daarvan | voorlopig | verdomme | stomme | goed zo | top | prima | super | luister
      die [nog] aan (staat|staan) | dat [nog] (brandt|aan staat) | die [nog] branden
  - means: { role: aside }
    say: weer | terug | eerst | ruimte | kamer | instelling | huidige | goed | netjes | ding | voor de nacht
  - means: { role: article }
    say: de | een | mijn | mn | onze | jouw | uw | zn
  - means: { role: article, alone: { role: it } }
    say: het | t | dit | dat | die | deze
  - means: { role: article, there: true }
    say: haar | hun
  - means: { role: link, preposition: true }
    say: in | van | voor | bij | op (de|het|mijn) | binnen in | (boven|onder|naast|achter) (de|het) | (die|dat) in
  - means: { role: link }
    say: genaamd | met de naam
  - means: { role: link, numbers: true }
    say: nummer | nr
  - means: { origin: true }
    say: van
  - means: { role: to }
    say: op | naar | tot | tot op | tot aan | terug (naar|op) | in op
  - means: { role: by }
    say: met
  - means: { role: between }
    say: tussen [de]
  - means: { role: and }
    say: en | plus | en ook | alsook | evenals | samen met
  - means: { role: all, count: 2 }
    say: beide | allebei [de] | alle twee [de]
  - means: { role: filler, there: true }
    say: daar | in die kamer
  - means: { role: pause }
    say: ","
  - means: { role: then }
    say: en dan | [en] (daarna|vervolgens|nadien)
  - means: { role: all }
    say: alle | al (de|het|mijn|onze) | elk | elke | ieder | iedere | allemaal | ze allemaal
  - means: { role: other }
    say: andere | overige | de rest [van]
  - means: { role: everything }
    say: alles | alle (apparaten|toestellen|dingen) | de [hele] boel
  - means: { role: here }
    say: hier | hierbinnen | [in] (deze|de) (kamer|ruimte)
  - means: { role: home }
    say: |
      huis | [het] (hele|gehele) (huis|appartement) | heel het huis | woning | appartement | overal
      [in] (elke|iedere) (kamer|ruimte) | [in] alle (kamers|ruimtes|ruimten)
  - means: { role: it }
    say: hem | m | ie | hij | ze | hetzelfde ding
  - means: { plural: true }
    say: ze
  - means: { role: too }
    say: ook | eveneens | [doe] hetzelfde [voor|in|met] | idem
  - means: { role: more, adds: true }
    say: meer | verder | extra
  - means: { role: more }
    say: nog (een|1) (keer|keertje) | nogmaals | opnieuw | nog (wat|iets) meer | nog meer
  - means: { role: except }
    say: behalve | uitgezonderd | met uitzondering van | afgezien van | buiten de
  - means: { role: not }
    say: |
      niet | nooit | geen | zonder | niks | niets | niet meer | hoeft niet | hoeven niet
      (ik wil|we willen) niet [dat [je|u]] | niemand | noch | stop met (aanzetten|uitzetten)
  - means: { role: keep }
    say: laat | laten | hou | houd | houden | blijf van | blijven
  - means: { role: filler }
    say: met rust | zoals (het|hij) is | zoals ze zijn
  - means: { role: correction }
    say: nee | neen | sorry | ik bedoel[de] | wacht | oeps | of nee | of liever | herstel | pardon | maak daar
  - means: { role: question }
    say: |
      (zet|sluit|start|laat) (hij|ie|zij)
      welk | welke | wie | wiens | waarom | waar | hoe | hoeveel | hoelang | hoezo | of | was | waren | stond
      stonden | (heb|ben|moet|zal|kan|had) ik | (hebben|moeten) we | heb (je|jij) | heeft | hebben | weet (je|u)
      vertel | controleer | check | kijk | status | iemand | al | nog steeds | brandt | wat voor
      wanneer (is|gaat|gaan|was|ging)
  - means: { role: tag }
    say: "?"
  - means: { role: is }
    say: is | zijn | staat | zit | zitten | wordt | worden | gaat
  - means: { role: ensure }
    say: zorg [er] [voor] dat | (ik wil|we willen) [graag] dat | ervoor zorgen dat | zorgen dat
  - means: { role: ensure, opensQuestion: true }
    say: moet | moeten
  - means: { role: participle }
    say: gezet | gedaan | geschakeld | gemaakt | gedraaid
  - means: { role: statement }
    say: |
      uit (de|het|mijn) | ga (de|het|uit|aan|weg) | (zullen|laten) we (naar|stoppen|beginnen|gaan) | groen licht
      met (me|mij|ons) spelen | tijd voor [een] pauze
      (hij|ze|die|dat|dit|het|deze) (zet|zetten|doen|maken|schakelen|draaien|sluit|sluiten|openen|start|starten|stoppen|spelen|laat|laten)
      (ga|gaan|ik wil|we willen) naar (boven|beneden|huis|bed|buiten|binnen)
      ik | we | wij | je | jij | u | jullie | zij | men | heb | had | dacht | denk | vergeten | altijd | meestal
      vaak | soms | gisteren | net | zojuist | daarnet | zal | ging | gingen | deed | zette | werd | bleef | blijft
      betekent | bedankt (voor|dat) | dank je (voor|dat)
  - means: { role: reported }
    say: |
      zei | zegt | zeiden | zeg | zeggen | gezegd | vroeg | vraagt | gevraagd | riep | roept | hoorde | wilde | wou
      wil
  - means: { role: trigger }
    say: |
      als | wanneer | zodra | totdat | tenzij | terwijl | voordat | nadat | indien | telkens
      (elke|iedere) (keer|dag|nacht|ochtend|morgen|middag|avond|week|werkdag) | (elk|ieder) (uur|weekend) | dagelijks
      wekelijks | doordeweeks | zonsondergang | zonsopgang | zonsopkomst | automatisch als
  - means: { closes: true }
    say: |
      alsjeblieft | alstublieft | aub | graag | bedankt | dank (je|u) [wel] | merci | voor (me|mij|ons) | even | eens
      willen | kunnen | bridle | jarvis | nabu

parts:
  # A request that begins or ends by calling one of these is for a person.
  someone_called: |
    mam[a] | pap[a] | ma | pa | oma | opa | schat[je] | lieverd | liefje | lieve schat | jongen[s] | meid[en] | kinderen | man | mensen
  # Before a skill's sentence, these add nothing.
  opener: sorry | oeps | wacht | en | en dan | nee (, | wacht | sorry)
