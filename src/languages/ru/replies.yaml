# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: Вы точно хотите {|to_do}?
  cancelled: Хорошо, отменено.
  confirmation_expired: Время ответа истекло, поэтому ничего не сделано. Попросите ещё раз.
  done: Готово.
  under_way: Команда отправлена и выполняется.
  dry_run: "Это пробный запуск, поэтому ничего не изменилось. Команда: {|to_do}.[ {cause|dry_run_cause}]"
  dry_run_cause:
    switch: Чтобы разрешить мне действовать, включите переключатель Execution интеграции Bridle в Home Assistant.
  denied: Правила безопасности не позволяют мне это сделать.
  not_found: Не удалось найти ничего с названием «{name}».
  unsupported: "Эта функция недоступна для: {|named}."
  unreachable: "Нет связи: {|named}."
  failed: "Не получилось: {|named}."
  not_reached: Нет подтверждения, что удалось {|to_do}. Пожалуйста, проверьте.
  jammed: "Что-то заклинило: {|named}."
  not_permitted: У вас нет на это прав.
  several_risky: Подтверждения требуют сразу несколько действий, поэтому ничего не сделано. Попросите о каждом отдельно.
  rate_limited: Слишком много команд за короткое время. Подождите немного.

  to_do: "{deeds|deed|list}"
  named: "{names|quoted|list}"
  quoted: «{it}»
  list_and: "{start} и {last}"
  decimal_mark: ","
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: включить {|named}
    turn_off: выключить {|named}
    open: открыть {|named}
    close: закрыть {|named}
    stop: остановить {|named}
    lock: запереть {|named}
    unlock: отпереть {|named}
    disarm: снять с охраны {|named}
    play: продолжить воспроизведение на {|named}
    pause: поставить на паузу {|named}
    next: включить следующий трек на {|named}
    previous: включить предыдущий трек на {|named}
    mute: выключить звук на {|named}
    unmute: включить звук на {|named}
    start: запустить {|named}
    dock: отправить {|named} на базу
    run: запустить {|named}
    set: установить для {|named} значение {value|amount}
    choose: установить для {|named} значение {option|option}
    add_item: добавить {items|list:8} в список {|named}
    intent: передать это в Home Assistant
    intent.custom: запустить {|named}
