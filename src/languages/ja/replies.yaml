# What Bridle says while Home Assistant reads the commands. Any other reply is said in English.

replies:
  confirm: "{|to_do}操作を実行してもよろしいですか？"
  cancelled: わかりました。取り消しました。
  confirmation_expired: 確認の期限が切れたため、何もしていません。もう一度お願いします。
  done: 完了しました。
  under_way: 指示を送りました。実行中です。
  dry_run: テスト実行のため、何も変更していません。本来は{|to_do}ところでした。[{cause|dry_run_cause}]
  dry_run_cause:
    switch: 実際に操作するには、Home AssistantでBridleのExecutionスイッチをオンにしてください。
  denied: 安全ポリシーにより、その操作はできません。
  not_found: 「{name}」という名前のものは見つかりませんでした。
  unsupported: "{|named}はその操作に対応していません。"
  unreachable: "{|named}に接続できません。"
  failed: "{|named}の操作に失敗しました。"
  not_reached: "{|to_do}操作を試みましたが、成功したか確認できません。ご確認ください。"
  jammed: "{|named}が引っかかっています。"
  not_permitted: その操作を行う権限がありません。
  several_risky: 確認が必要な操作が複数あるため、何もしていません。一つずつお願いします。
  rate_limited: 短時間に指示が多すぎます。少しお待ちください。

  to_do: "{deeds|deed|list}"
  named: "{names|quoted|list}"
  quoted: 「{it}」
  list_and: "{start}、{last}"
  list_comma: 、
  amount_said: "{number}[ {unit}]"
  deeds:
    turn_on: "{|named}をオンにする"
    turn_off: "{|named}をオフにする"
    open: "{|named}を開ける"
    close: "{|named}を閉める"
    stop: "{|named}を止める"
    lock: "{|named}を施錠する"
    unlock: "{|named}を解錠する"
    disarm: "{|named}の警戒を解除する"
    play: "{|named}の再生を再開する"
    pause: "{|named}を一時停止する"
    next: "{|named}で次の曲に進む"
    previous: "{|named}で前の曲に戻る"
    mute: "{|named}をミュートする"
    unmute: "{|named}のミュートを解除する"
    start: "{|named}を開始する"
    dock: "{|named}を充電台に戻す"
    run: "{|named}を実行する"
    set: "{|named}を{value|amount}に設定する"
    choose: "{|named}を{option|option}に設定する"
    add_item: "{|named}に{items|list:8}を追加する"
    intent: Home Assistantに依頼する
    intent.custom: "{|named}を実行する"
