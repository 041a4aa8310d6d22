# Commands for later.

replies:
  dry_run_kept:
    by: cause
    request: 这只是演练，没有设置或更改任何内容。
    policy: 按照策略这只是演练，没有设置或更改任何内容。
    other: 执行开关是关闭的，所以没有设置或更改任何内容。
