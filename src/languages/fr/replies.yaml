# What Bridle says of commands. The pieces that these use are in wording.yaml and deeds.yaml.

replies:
  # What happened
  done:
    by: deeds
    0: C'est fait.
    other: "{deeds|deed:done|as_sentence|join}"
  under_way: "{deeds|deed:doing,done|as_sentence|join}"
  jammed: "{|named|capital} {|is} coincé{|e}."
  not_reached: J'ai essayé {|to_do|de}, mais rien ne confirme que cela a marché. Merci de vérifier.
  dry_run: "Ce n'est qu'un essai, rien n'a changé. J'allais {|to_do}[ {when|moment}].[ {cause|dry_run_cause}]"
  dry_run_cause:
    switch: Pour me laisser agir, activez l'interrupteur Exécution de Bridle dans Home Assistant.
    standalone_switch: "Pour me laisser agir, lancez la commande : bridle execution on."
    policy: Les règles limitent cela à un essai.
  would_revert: Je serais revenu en arrière {when|moment}.
  left_out:
    by: names
    one: J'ai laissé de côté {|named}. Il faut me donner son nom.
    other: J'ai laissé de côté {|named}. Il faut me les demander par leur nom.
  unreachable: Je n'arrive pas à joindre {|named}.
  failed: Cela n'a pas fonctionné pour {|named}.
  outcome_unknown: Je n'ai pas eu de réponse {|of_named}, je ne sais donc pas si cela a marché.
  not_permitted: Vous n'avez pas l'autorisation de faire cela.
  expired: C'était trop long, je n'ai donc rien fait. Merci de redemander.
  offline: Je n'arrive pas à joindre Home Assistant pour le moment.
  token_refused: Il a refusé mon jeton d'accès, il m'en faut un nouveau.
  home_too_large: Trop d'entités sont exposées à Assist pour que je fonctionne. Le panneau de Bridle indique la limite.
  busy: Je suis occupé. Réessayez dans un instant.
  internal_error: Un problème est survenu de mon côté. Les détails sont dans le journal de Bridle.
  storage_failed: Je n'ai pas pu l'enregistrer. Le disque est peut-être plein.
  restart_notice: Bridle a installé une nouvelle version de son intégration. <a href="/config/system">Redémarrez Home Assistant</a> pour la charger. La première fois, ajoutez ensuite Bridle dans <a href="/config/integrations">Appareils et services</a>.
  dry_run_memory: Ce n'est qu'un essai, rien n'a été enregistré ni supprimé.

  # Questions that Bridle asks
  confirm: Faut-il vraiment {|to_do} ?
  did_you_mean_this: "Vouliez-vous dire : {sentence} ?"
  did_you_mean: Dois-je {|to_do} ?
  usual_answer: Dois-je {|to_do}, et toujours comprendre « {phrase} » ainsi ?
  which: "Lequel : {options|told_apart|which_option|one_of:4} ?"
  which_option: "{name|the}[ {place|in_place}]"
  which_room: Dans quelle pièce ?
  taught_before:
    by: lesson.type
    alias:
      - Jusqu'ici, « {lesson.phrase} » désignait {name|the}.
      - Jusqu'ici, « {lesson.phrase} » désignait un autre appareil.
    other: Jusqu'ici, « {lesson.phrase} » voulait dire {lesson.amount|amount}.
  confirm_lesson:
    by: lesson.type
    phrase: Dois-je retenir « {lesson.phrase} » pour la prochaine fois ?
    alias:
      - Dois-je retenir que « {lesson.phrase} » désigne {name|the} ?
      - Dois-je retenir que « {lesson.phrase} » désigne cet appareil ?
    other: Dois-je retenir que « {lesson.phrase} » veut dire {lesson.amount|amount} ?

  # Dialogue
  cancelled: D'accord, j'annule.
  nothing_pending: Je n'attends aucune réponse.
  confirmation_expired: La question a expiré, je n'ai donc rien fait. Merci de redemander.
  nothing_to_undo: Je n'ai rien à annuler.
  learned: D'accord, je m'en souviendrai.
  forgotten: J'ai oublié « {phrase} ».
  name_taken: « {phrase} » veut déjà dire autre chose. Choisissez un autre nom.
  cannot_teach: Je ne peux pas apprendre cela. Je peux apprendre un autre nom pour un appareil, ou un nom pour un réglage.

  # What was not understood
  empty_input: Je n'ai rien entendu.
  too_long: C'est trop long pour moi. La limite est de {maxWords} mots et {maxCharacters} caractères.
  not_speech: Cela ne ressemble pas à une demande orale, je n'ai donc rien fait.
  not_understood: Désolé, je n'ai pas compris. Je peux commander vos appareils et répondre à des questions sur la maison.
  unplaced_words: Je n'ai pas compris « {words} », je n'ai donc rien fait.
  no_target: Je ne sais pas de quel appareil il s'agit. Répétez avec son nom.
  negated: D'accord, je ne touche à rien.
  not_a_request: Cela ne ressemblait pas à une demande, je n'ai donc rien changé.
  condition_not_met: Ce n'est pas le cas en ce moment, je n'ai donc rien fait.

  # What the home lacks
  not_found: Je n'ai rien trouvé qui s'appelle « {name} ».
  none_there:
    - Je n'ai pas trouvé {kind|kind:one|de}[ {place|in_place}].
    - Je n'ai trouvé aucun appareil[ {place|in_place}].
  unsupported:
    by: names
    one: "Je ne peux pas {wish|wish:do} : cet appareil ne le permet pas."
    other: "Je ne peux pas {wish|wish:do} : ces appareils ne le permettent pas."
  out_of_range: "{quantity|quantity|capital} {name|of} va de {min|number} à {max|amount}."
  level_out_of_range:
    by: levels
    one: "{name|the|capital} n'a qu'un seul niveau."
    other: "{name|the|capital} n'a que {levels} niveaux."
  no_such_option: "{name|the|capital} n'a pas {choice|choice}. Vous pouvez choisir {options|running|option|either:8}."
  needs_mode: "Il faut un mode pour {name|the} : {options|running|option|either:8}."
  no_current_value: Je ne connais pas le réglage actuel {name|of}. Donnez-moi une valeur précise.
  item_not_found: Je n'ai pas trouvé {item} sur {name|the}.

  # The safety policy
  denied:
    by: deeds
    0: Les règles de sécurité ne me le permettent pas.
    other: Les règles de sécurité ne me permettent pas {|to_do|de}.
  several_risky: Plusieurs de ces actions demandent une confirmation, je n'ai donc rien fait. Demandez-les une par une.
  risky_guess: Je ne suis pas sûr d'avoir compris, et je ne devine pas pour cet appareil. Dites son nom exact et ce qu'il faut faire.
  risky_other_language: Cela demande une confirmation, et je ne comprends pas encore un oui dans cette langue. Je n'ai rien fait.
  policy_fixed: Les règles de sécurité ne se changent pas à la voix.
  policy_broken: Le fichier des règles contient une erreur, je ne peux pas faire cela avant sa correction. Le panneau de Bridle indique où.
  rate_limited: Trop de commandes en peu de temps. Patientez un instant.
  too_many_devices: Cela fait trop d'appareils à la fois. Ma limite est de {limit}.
  conflict: Les demandes se contredisent pour {name|the}, je n'ai donc rien fait.

  # Schedules
  cannot_schedule: Cela demande une confirmation sur le moment, je ne peux donc pas le programmer.
  cannot_revert: Je ne pourrais pas revenir en arrière ensuite, je n'ai donc rien fait.
  bad_time: Ce moment est passé ou trop lointain.
  too_many_schedules: Je ne peux garder que {limit} commandes programmées. Annulez-en une d'abord.
  schedules: Je vais {schedules|one_schedule|list:8}.
  schedules_cancelled:
    by: count
    one: J'ai annulé une commande programmée.
    other: J'ai annulé {count} commandes programmées.
  no_schedules: Rien n'est programmé.
  not_scheduled: Rien n'est programmé pour cela.
  which_schedule: Plusieurs choses sont programmées. Nommez l'appareil, ou demandez-moi de tout annuler.
  schedule_dropped: J'ai manqué le moment {|to_do|de}, je ne l'ai donc pas fait.

  # The language model
  model_unavailable: Je n'ai pas compris, et le modèle de langage n'est pas disponible. Essayez avec des mots plus simples.
  model_failed: Je n'ai pas saisi ce que vous vouliez dire. Essayez avec des mots plus simples.
