# Commands for later.

replies:
  dry_run_kept:
    by: cause
    request: 시험 실행이라 아무것도 설정하거나 바꾸지 않았어요.
    policy: 정책에 따른 시험 실행이라 아무것도 설정하거나 바꾸지 않았어요.
    other: 실행 스위치가 꺼져 있어서 아무것도 설정하거나 바꾸지 않았어요.
