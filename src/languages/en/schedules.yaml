# Commands for later.

replies:
  dry_run_kept:
    by: cause
    request: That was a dry run, so nothing was set or changed.
    policy: The policy makes that a dry run, so nothing was set or changed.
    other: Execution is switched off, so nothing was set or changed.
