review:
  reviewers:
    # ruff calls everything an error.
    - {name: ruff, severity: {error: minor}}
  checks:
    - {id: tests, run: [python3, -B, -m, unittest, discover, -s, tests, -t, .]}
