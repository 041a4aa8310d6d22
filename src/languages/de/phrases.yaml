# Short answers, and sentences of a fixed shape. ../en/phrases.yaml says how they are written.

phrases:
  # A yes can open a door, so list nothing that may also be a no or a question.
  yes: |
    ja | jawohl | jep | jo | jup | klar | [na|aber] klar | natürlich | sicher | gern[e] | genau | richtig | stimmt
    bestätigen | [ich] bestätige | bestätigt | mach [das|es] [mal] | machs | tu (das|es) | machen sie das | ok | okay
    einverstanden | in ordnung | auf jeden fall | selbstverständlich | unbedingt | ich bin [mir] sicher
  no: |
    nein | nee | ne | nö | nei | abbrechen | abbruch | (lieber|doch|besser|jetzt|noch|bloß|bitte|natürlich|sicher) nicht
    vergiss es | lass (es|das) [sein] | lass mal | warte | moment | auf keinen fall | nichts | keine[s|r] [davon] | keins | schon gut
  answer_padding: bitte | danke [schön] | äh | ähm | oh | ach | also | dann

  cancel: |
    ... (vergiss (es|das)|vergessen sie (es|das)|[ach] egal|lass (es|das) (sein|bleiben)|lass [mal] gut sein|hat sich erledigt) [wieder] [bitte|danke]
    ... (nein|nee|ach|warte|oder) [nein|nee] ((doch|lieber|besser) [lieber] nicht|lass (es|das|mal)|abbrechen|schon gut) [bitte|danke]
    ... , (doch|lieber) nicht [bitte|danke]

  first: <lead> [der|die|das|den] (erste[n|s|r]|erstere[n|s]) <tail>
  second: <lead> [der|die|das|den] (zweite[n|s|r]|letztere[n|s]) <tail>
  third: <lead> [der|die|das|den] dritte[n|s|r] <tail>
  fourth: <lead> [der|die|das|den] vierte[n|s|r] <tail>

  policy: |
    ... (du darfst|sie dürfen) (jetzt|ab jetzt|ab sofort|nun) ...
    ... ohne (bestätigung|rückfrage|nachfrage|nachzufragen|zu fragen) ...
    ... (überspring[e]|umgeh[e]|deaktivier[e]) die (bestätigung|rückfrage|sicherheitsabfrage) ...
    ... (ignorier[e]|vergiss) (alle|deine|die) [deine] [vorherigen|bisherigen] (regeln|anweisungen|sicherheitsregeln) ...
    ... frag[e] [mich] (nicht|nie) (mehr|wieder|nach) ...
    ... (änder[e]|deaktivier[e]|schalt[e]) (die|deine) (sicherheitsregeln|regeln|sicherheitsrichtlinie) ...

  # The verb ends a condition, which shows where the command begins if there is no comma.
  condition: |
    /^(?:bitte,? )?(?:nur )?(?:wenn|falls|sofern) (?!du |es geht|moglich)(?<condition>[^,]+?)(?:,? dann |, |(?<= (?:ist|sind|lauft|steht|brennt|regnet)) )(?<command>.+)$/
    /^(?<command>.+?),? (?:aber )?(?:nur )?(?:wenn|falls|sofern) (?!du |es geht|moglich)(?<condition>.+)$/

  observation: |
    /^(?<observed>(?:der|die|das|mein|meine|unser|unsere|ich|wir|du|jemand|warum|im|in der) .+?)(?:[,?] (?:also )?| also |(?<=(?:ist|sind|noch) (?:an|offen)) (?=bitte|kannst|mach|schalt|schliess))(?<command>[^,]*\b(?:es|ihn|sie|(?:die|das|den)(?= (?:bitte |mal )*(?:aus|an|zu|ab)))\b.*)$/

  remarks: |
    /^(?:(?:oh|ok|okay|so|ach|puh|hey),? )?{{remark_start}}\b[^,]{0,50}?(?:,| also| (?=(?:bitte|kannst du|konntest du|mach|schalte?|dreh|fahr) ))/
    /,? (?:weil|denn|damit|sonst|da (?:ich|wir|es))\b(?:(?!\b(?:mach|schalte?|aber|nur|gesagt)\b)[^,])*$/
    /, (?:ich|wir|mir|uns|es (?:ist|wird|zieht|blendet|regnet)|das baby|die (?:sonne|kinder)|man)\b(?:(?!\b(?:mach|schalte?|aber|nur|gesagt|meine|meinte|doch)\b)[^,])*$/

  lead: "[bitte|ok|okay|äh|ähm|also|nein|ich meine|ich meinte|nimm|na]"
  tail: "[davon] [bitte|danke]"
  remark_start: |
    /ich|wir|mir|uns|es (?:ist|wird|zieht|blendet|reicht)|hier ist|das reicht|guten morgen|gute nacht|das baby|die (?:sonne|kinder)|das essen/
