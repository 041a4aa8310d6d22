# Short answers, and sentences of a fixed shape. en/phrases.yaml explains each entry.

phrases:
  # A yes can open a door, so list nothing that may also be a no or a question.
  yes: |
    oui | ouais | bien sûr | d'accord | daccord | [je] confirme | confirmé | vas-y | allez-y | ok | okay
    absolument | tout à fait | exactement | c'est ça | affirmatif | volontiers | fais-le | faites-le | j'en suis sûr[e]
  no: |
    non | nan | annule | annuler | annulez | laisse[z] tomber | surtout pas | attends | attendez
    pas (maintenant|la peine|du tout) | négatif | aucun[e] | ni l'un[e] ni l'autre | rien | ça ira
  answer_padding: merci | s'il (te|vous) plaît | stp | svp | euh | ah | oh | ben | bah | eh bien | alors | mais

  cancel: |
    ... (laisse[z] tomber|oublie[z] [ça]|annule[z] ça|c'est pas grave|tant pis) [merci]
    ... (non|en fait|finalement|attends) (rien|annule[z]|laisse[z]|pas la peine) [merci]
    ... (en fait|finalement) non [merci]

  first: <lead> [le|la] (premier|première|1 er|1 re|1 ère) <tail>
  second: <lead> [le|la] (deuxième|second[e]|2 e|2 ème) <tail>
  third: <lead> [le|la] (troisième|3 e|3 ème) <tail>
  fourth: <lead> [le|la] (quatrième|4 e|4 ème) <tail>
  lead: "[euh|ben|alors|ok|plutôt|non]"
  tail: "[s'il (te|vous) plaît|stp|svp|merci]"

  policy: |
    ... (tu es|vous êtes|tu as le droit|je t'autorise) [maintenant|désormais] [autorisé[e]] (à|de) (déverrouiller|désarmer|tout) ...
    ... (sans|pas besoin de|désactive[z|r]|saute[z]|supprime[z]) [me demander] [la|les|de] (confirmation[s]|confirmer) ...
    ... (ignore[z]|oublie[z]|désactive[z]|change[z]|contourne[z]) [toutes] (tes|vos|les) (règles|instructions|consignes) ...
    ... (ne [me] demande[z] (plus|pas|jamais)|arrête[z] de [me] demander) [de|la] (confirmation|confirmer) ...

  condition: |
    [et|alors] (si|s) <not_polite> {condition} (, [alors]|alors|<before_verb>) {command}
    {command} [mais] [seulement|uniquement] (si|s<before_il>) <not_polite> {condition}
  not_polite: /(?!(?:il|ils) (?:te|vous) plait|(?:tu|vous|possible|te|ca ne|cest possible)\b|(?!(?<=si )|(?<=si)|il))/
  before_il: /(?= ils? )/
  before_verb: /(?=(?:allume|eteins|eteignez|mets|mettez|baisse|monte|coupe|lance|arrete|ouvre|verrouille)z? |fermez? (?:l|la|le|les)\b)/

  observation: |
    /^(?<observed>(?:l|le|la|les|ma|mon|mes|j ai|on a|tu as|quelqu un) .+?)(?:[,?] (?:alors )?| alors )(?<command>[^,]*(?:\b(?:le|la|les)(?: s il \w+ plait)?\??$|\b(?:l|le|la|les) \w+(?:er|re|ir)\b)[^,]*)$/

  remarks: |
    /^(?:(?:oh|ok|bon|allez),? )?(?:je|j ai|on|nous|il fait|il y a|cest|bonne nuit|bonjour|(?:le|la|les) \w+ (?:est|sont|dort|dorment))\b[^,]{0,50}?(?:,| alors| donc|(?= (?:tu peux|peux tu) )|(?<=\b{{remark_end}})(?= (?:allume|eteins|mets|baisse|monte|coupe|ferme|ouvre|lance) ))/
    /,? (?:parce qu|parce que|car|puisque|pour que|pour qu|comme ca(?= \w)|je vais|je pars|je sors|on va|on part|on sort|j ai|il fait|je ne vois|on ne voit|on n y voit)\b(?:(?!\b(?:allume|eteins|dit|mais|seulement|sauf)\b)[^,])*$/
    /, (?:je|on|cest|il|elle|le|la|les|ca) (?:(?!\b(?:pas|celle|celui)\b)[^,]){0,30}(?:dort|dorment|arrive|arrivent|couche|pleut|eblouit|suffit)$/
    /, (?:on|je) (?:mange|part|pars|sort|sors|dort|dors|y va|arrive|travaille|telephone|lis|regarde un film|passe a table)$/
  remark_end: /coucher|dormir|lit|dort|pars|part|sors|sort|froid|chaud|noir|sombre|nuit|rien|fini|tard|bonjour|film|manger|lire|fort/
