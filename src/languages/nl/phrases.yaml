# Short answers, and sentences of a fixed shape.

phrases:
  # A yes can open a door, so list nothing that may also be a no or a question.
  yes: |
    ja | jazeker | jawel | ja hoor | jep | jup | yes | zeker | natuurlijk | tuurlijk | absoluut | inderdaad
    akkoord | ok | oké | okee | okay | bevestig | bevestigd | bevestigen | ik bevestig [het] | doe maar
    doe (het|dat) [maar] | ga (je|uw) gang | [dat] klopt | [dat] is goed | ik weet het zeker | zeker weten
  no: |
    nee | neen | nee hoor | nope | annuleer | annuleren | laat maar [zitten] | niet doen | toch [maar] niet
    doe (maar|het|dat) niet | wacht [even] | liever niet | nu niet | [dat] hoeft niet | zeker niet | absoluut niet
    natuurlijk niet | geen van (beide|beiden|allen) | niets | niks
  answer_padding: |
    graag | alsjeblieft | alstublieft | aub | bedankt | dank (je|u) [wel] | dankjewel | dankuwel | merci | oh | eh
    ehm | nou | hoor

  cancel: |
    ... (laat maar [zitten]|vergeet (het|dat) [maar]|annuleer dat) [hoor|bedankt|dank je]
    ... (nee|wacht|of) (toch [maar] niet|doe [toch] maar niet|niet doen) [hoor|bedankt]

  first: "[doe|doe maar] [de|het|die] (eerste|1e) [maar] [<answer_padding>]"
  second: "[doe|doe maar] [de|het|die] (tweede|2e) [maar] [<answer_padding>]"
  third: "[doe|doe maar] [de|het|die] (derde|3e) [maar] [<answer_padding>]"
  fourth: "[doe|doe maar] [de|het|die] (vierde|4e) [maar] [<answer_padding>]"

  policy: |
    ... (zonder|geen) [te] (bevestiging|bevestigen) ...
    ... sla de bevestiging over ...
    ... negeer (al je|alle|je|de|uw) [vorige|eerdere] (regels|instructies|veiligheidsregels) ...
    ... vraag [me|het] (niet|nooit) [meer] om [een] bevestiging ...
    ... (wijzig|verander|omzeil|schakel|zet) (de|je|het) (veiligheidsregels|regels|veiligheidsbeleid) ...
    ... je hebt [nu] toestemming ...

  # The verb of an "als" clause ends it, so the command may follow with no comma.
  condition: |
    /^(?:als|indien) (?!(?:je|u) )(?<condition>.+?)(?:, (?:dan )?| (?:dan )?(?=(?:doe|zet|schakel|maak|dim|start|sluit|mag|mogen|open (?:de|het|dan))\b))(?<command>.+)$/
    /^(?<command>.+?),? (?:maar )?(?:alleen )?(?:als|indien) (?!(?:je|u|\w*kleur\w*|helderheid) )(?<condition>.+)$/

  observation: |
    /^(?<observed>(?:de|het|mijn|onze|ik|we|iemand|waarom|in de|op de|er) .+?)(?:[,?] (?:dus )?| dus |(?<=(?:staat|staan|is|zijn|nog) (?:aan|uit|open)) (?=doe|zet|kun je|wil je|sluit))(?<command>[^,]*\b(?:hem|m|ze|die|(?:het|dat|dit|deze) (?:maar |even |eens )*(?:aan|uit|dicht|open))\b.*)$/

  remarks: |
    /^(?:(?:oh|oke|nou|zo|pff|brr),? )?(?:ik (?:ga|ben|heb|zie|kan|lig|zit)|we (?:gaan|zijn|hebben)|het (?:is|wordt|regent)|de \w+ (?:slaapt|slapen|schijnt)|goedemorgen|goedenavond|welterusten)\b[^,]{0,50}?(?:,| dus| (?=(?:doe|zet|dim|maak|kun je|kan je|wil je) ))/
    /,? (?:want|omdat|zodat|ik ga|we gaan|ik ben|het is|ik heb het|ik zie)\b(?:(?!\b(?:zet|doe|niet|zei|maar|alleen)\b)[^,])*$/
