# Politeness, small words, and what makes a sentence a request, a question or a remark.

parts:
  # Before a skill's sentence, these add nothing.
  opener: finalement | en fait | et | et puis | ah oui | sinon | attends | non (,|attends|pardon|en fait|finalement)
  # A request that begins or ends by calling one of these is for a person.
  someone_called: |
    maman | papa | mamie | papi | papy | mémé | pépé | [mon|ma] (chéri[e]|amour|cœur|puce|chou|loulou|poussin|lapin|grande|fils|fille) | les (enfants|garçons|filles|gars)
  telling_a_robot: (dis|dites|demande|demandez) à

words:
  # Sayings that hold a command's words.
  - means: { role: statement }
    say: |
      continue[z] (comme ça|ainsi) | (j'ai|on a) besoin d'une pause | (je veux|il me faut) une pause | (mets|mettez) moi en (sourdine|muet)
      éclaire[z] (moi|nous) sur
  - means: { role: polite }
    say: |
      s'il (te|vous) plaît | stp | svp | steuplaît | merci [de|d'] | je (te|vous) prie | veuillez | prière de
      [est-ce que] (tu (peux|pourrais|veux bien|voudrais bien)|vous (pouvez|pourriez|voulez bien)) | tu veux
      (peux|pourrais|veux|voudrais) tu [bien] | (pouvez|pourriez|voulez|voudriez) vous [bien] | tu (peux|pourrais) tu
      [est-ce qu'] on (peut|pourrait) | (peut|pourrait) on | pourrait-on | tu (pourrais|voudrais) pas | tu sais me
      (est-il|serait-il|[est-ce que] c'est|ce serait|ça serait) possible (de|d') | [il] y a moyen (de|d')
      ça (te|t'|vous) (dérange|dérangerait|embête|embêterait|ennuie|ennuierait) (de|d') | si (tu peux|vous pouvez|possible)
      si ça ne (te|vous) dérange pas | (sois|soyez) gentil[le] [de|d'|et] | (aurais-tu|auriez-vous) la gentillesse (de|d')
      ce serait (bien|sympa|gentil) (de|d') | quand tu (peux|pourras) | tu
  - means: { role: filler }
    say: |
      hé | hey | eh | salut | coucou | bonjour | ok | okay | d'accord | bon | ben | bah | alors | donc | oh | ah | euh | heu | hum
      oui | ouais | bridle | (home|) assistant | jarvis | nabu | alexa | google | siri | assist | dis | dis donc | dites
      merci (beaucoup|bien|d'avance) | juste | maintenant | tout de suite | immédiatement | de suite | vite | rapidement
      pour (moi|nous) | moi | nous | me | m | vas-y | allez | allez-y | va | essaie de | essaye de
      (je veux|je voudrais|j'aimerais|j'ai besoin) que (tu|vous) | [il] (faut|faudrait) que (tu|vous) | tu dois
      n'oublie[z] pas (de|d') | pense[z] à | peut-être | vraiment | environ | à peu près | exactement | seulement | uniquement
      simplement | connecté[e][s] | intelligent[e][s] | entier | entière | quand même | un instant | deux secondes s'il te plaît
      s'il le faut | voilà | tiens | écoute[z] | pardon | excuse[z] moi | au fait | franchement | très | super | parfait | génial
      hein | quoi s'il te plaît | mon (grand|pote|vieux) | putain | fichu[e] | foutu[e] | satané[e] | maudit[e] | un coup
      pour (l'instant|le moment) | pour de bon | en passant | tant que tu y es | pendant que tu y es | une fois pour toutes
      qui (est|sont) [encore|restée|restées] allumé[e][s] | que j'ai laissé[e][s] allumé[e][s] | là maintenant | astheure
  - means: { role: aside }
    say: |
      pièce | zone | réglage[s] | niveau[x] | actuel[le] | bien | d'abord | comme il faut | pour la nuit | appareil
      celui | celle | ceux | celles | ambiant[e]
  - means: { role: article }
    say: un | une | mon | ma | mes | notre | nos | ton | ta | tes | votre | vos | ce | cet | cette | ces
  - means: { role: article, alone: { role: it } }
    say: le | la | l
  - means: { role: article, alone: { role: it, plural: true } }
    say: les
  - means: { role: link, preposition: true }
    say: |
      de | d | du | des | dans | pour | avec | chez | à (la|l) | au | aux | sur (le|la|l|les|mon|ma|mes)
      (qui (est|sont|se trouve)|situé[e][s]) (dans|à (la|l)|au) | (près|à côté|au-dessus|autour) (de|du|des) | sous | derrière | côté
  - means: { glued: before }
    say: l | d
  - means: { role: link }
    say: numéro | nommé[e] | appelé[e]
  - means: { numbers: true }
    say: numéro
  - means: { role: to }
    say: à | sur | en | jusqu'à
  - means: { origin: true }
    say: de
  - means: { role: between }
    say: entre
  - means: { role: and }
    say: et | ainsi que | et aussi
  - means: { role: pause }
    say: ","
  - means: { role: then }
    say: "[et] (puis|ensuite) | et après | après ça | pis"
  - means: { role: but }
    say: mais
  - means: { role: all }
    say: tous | toutes | chaque | toute | l'ensemble (des|de|du) | [tous|toutes] les deux | tout le | tout l
  - means: { count: 2 }
    say: "[tous|toutes] les deux"
  - means: { role: other }
    say: autre[s] | le reste [des|de|du]
  - means: { role: noun }
    say: (un|une|deux|trois|certains|certaines) des
  - means: { role: everything }
    say: tout | tout le reste | tous (les|mes) appareils
  - means: { role: here }
    say: ici | icitte | [dans|de] (cette|la) pièce | dans cet espace
  - means: { role: home }
    say: |
      maison | appartement | appart | logement | domicile | partout | toute la maison | tout l'(appartement|appart)
      toutes les pièces | chaque pièce
  - means: { role: it }
    say: ça | cela | ceci | (celui|celle) (ci|là) | lui
  - means: { role: it, plural: true }
    say: (ceux|celles) (ci|là)
  - means: { role: filler, there: true }
    say: là-bas | là-dedans | dans cette pièce-là
  - means: { role: article, there: true }
    say: sa | ses | leur[s]
  - means: { role: too }
    say: aussi | également | [fais|faites] (pareil|de même|[la] même chose) | idem
  - means: { role: more }
    say: encore [une fois|plus] | de nouveau | à nouveau | davantage | de plus
  - means: { adds: true }
    say: encore | de plus
  - means: { role: except }
    say: sauf | excepté | à part | hormis | à l'exception (de|du|des|d') | mais pas | mis à part | en dehors (de|du|des)
  - means: { role: not }
    say: |
      ne | n | pas | jamais | sans | ni | inutile (de|d') | évite[z] (de|d') | surtout pas | interdit | défense (de|d') | personne
      (arrête|arrêtez|cesse|cessez) (de|d') (allumer|éteindre|ouvrir|fermer|baisser|monter|mettre|changer|régler|verrouiller)
      (éteins|éteignez|coupe|coupez|arrête|arrêtez|verrouille) plus | (allume|allumez) plus (le|la|les|l')
  - means: { role: keep }
    say: laisse[z|r] | garde[z|r] | [ne] touche[z] pas [à|au|aux]
  - means: { role: filler }
    say: tranquille[s] | comme ça | tel[le][s] quel[le][s]
  - means: { role: correction }
    say: |
      non | nan | euh non | enfin | je (veux|voulais) dire | en fait | attends | attendez | oups | [ou] plutôt | finalement
      non pardon | désolé[e] | je me suis trompé[e]
  - means: { role: question }
    say: |
      quoi | qui | quel[le][s] | lequel | laquelle | lesquel[le]s | pourquoi | comment | combien | ou | qu'est-ce | est-ce
      que (fait|font|dit|veut|se) | (est|sont|a-t|ont|était|sera) (il|elle|ils|elles) | [il] y a | y a-t-il | (as|avais) tu | avez-vous
      ai-je | dois-je | faut-il | (dis|dites) moi | sais-tu | tu sais | savez-vous | vérifie[z|r] | je me demande | état | statut
      quelqu'un | quelque chose | quand est | déjà | était | étaient | été | sera | seront
  - means: { role: tag }
    say: "?"
  - means: { role: is }
    say: est | sont | peut | peuvent | reste | restent | semble
  - means: { role: ensure }
    say: |
      (assure-toi|assurez-vous|fais en sorte|faites en sorte) (que|qu') | veille[z] à ce (que|qu') | (doit|doivent) être
      soit | soient
  - means: { role: statement }
    say: |
      je | j | on | il | ils | elle | elles | se | s | c'est | c'était | ai | as | avons | avez | ont | avait | hier | toujours | souvent
      d'habitude | parfois | vient (de|d') | merci (pour|d'avoir) | avoir | aurait | qu | que
      (a|ça) (allume|éteint|ouvert|ouvre|ferme|baisse|monte|augmente|diminue|mis|coupe|arrête|lance|démarre|verrouille|déverrouille|active|désactive|règle|change|laisse)
      joue[r] avec | (je veux|on veut) plus de musique
      ([re]monte[z]|[re]descend[s|ez]) (dans|à l'étage|en (haut|bas)|au (grenier|garage|sous-sol|salon|bureau|jardin|premier|rez-de-chaussée)|à la (cave|cuisine))
  - means: { role: reported }
    say: (dis|dites|demande|demandez) (à|aux) | dit | disait | dire | disent | demandé que | a demandé | crie | crié | entendu | veut | voulait | veulent
  - means: { role: trigger }
    say: |
      quand | lorsque | lorsqu' | dès (que|qu') | une fois (que|qu') | [à] chaque fois | tant (que|qu') | pendant (que|qu') | si | au cas où
      jusqu'à ce (que|qu') | jusqu'au | avant | après (que|qu') | à moins (que|qu') | automatiquement | quotidiennement
      (tous|toutes) les (jours|matins|soirs|nuits|heures|semaines|week-ends|après-midi[s]) | chaque (jour|matin|soir|nuit|heure|semaine|week-end)
      (tous les|chaque) (lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)[s] | en semaine | le week-end
      (coucher|lever) (du|de) soleil | aube | crépuscule | tombée de la nuit | lever du jour
  - means: { role: vague_time }
    say: "[pour|pendant] un (petit|bon) moment | (pour|pendant) un moment | quelque temps | temporairement"
  - means: { closes: true }
    say: |
      bridle | (home|) assistant | jarvis | nabu | alexa | google | siri
      s'il (te|vous) plaît | stp | svp | merci [beaucoup|bien|d'avance] | pour (moi|nous) | je (te|vous) prie | veux-tu
