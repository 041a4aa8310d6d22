# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: Quer mesmo {|to_do}?
  cancelled: Está bem, cancelado.
  confirmation_expired: A pergunta expirou, por isso não fiz nada. Peça novamente.
  done: Feito.
  under_way: Comando enviado, está em andamento.
  dry_run: É só uma simulação, por isso nada mudou. Eu iria {|to_do}.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: Para eu poder agir, ligue o interruptor Execution do Bridle no Home Assistant.
  denied: As regras de segurança não me permitem fazer isso.
  not_found: Não encontrei nada com o nome “{name}”.
  unsupported: Essa função não está disponível para {|named}.
  unreachable: Não consigo comunicar com {|named}.
  failed: Não funcionou para {|named}.
  not_reached: Tentei {|to_do}, mas nada confirma que funcionou. Verifique, por favor.
  jammed: "Algo emperrou: {|named}."
  not_permitted: Não tem permissão para fazer isso.
  several_risky: Mais de uma ação precisa de confirmação, por isso não fiz nada. Peça uma de cada vez.
  rate_limited: São muitos comandos em pouco tempo. Aguarde um momento.

  to_do: "{deeds|deed|list}"
  named: "{names|quoted|list}"
  quoted: “{it}”
  list_and: "{start} e {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: ligar {|named}
    turn_off: desligar {|named}
    open: abrir {|named}
    close: fechar {|named}
    stop: parar {|named}
    lock: trancar {|named}
    unlock: destrancar {|named}
    disarm: desarmar {|named}
    play: retomar a reprodução em {|named}
    pause: pausar {|named}
    next: passar para a faixa seguinte em {|named}
    previous: voltar à faixa anterior em {|named}
    mute: silenciar {|named}
    unmute: reativar o som de {|named}
    start: iniciar {|named}
    dock: mandar {|named} de volta à base
    run: executar {|named}
    set: ajustar {|named} para {value|amount}
    choose: ajustar {|named} para {option|option}
    add_item: adicionar {items|list:8} a {|named}
    intent: encaminhar o pedido ao Home Assistant
    intent.custom: executar {|named}
