review:
  mode: enabled              # or shadow: record all, gate nothing; or full: no verifier cycles
  scope: files               # lines, hunks, files or all
  reviewers:
    - name: ruff
      run: [ruff, check, --no-fix, --output-format, sarif, .]
      covers: ["**/*.py"]
      scope: lines
      severity: {error: minor}      # from the reviewer's own labels
    - {panel: committee}
  checks:
    - {id: tests, run: [.venv/bin/pytest, -q], lend: [.venv], blocking: true}
  lend: [node_modules]       # to every check, discovered ones too
  mender:
    public-api: ["src/api/**"]
  gate:
    sensitive: ["billing/**"]
  policy:
    always-human: ["deploy/**"]
    major-count-blocks: 1
    max-reviewable-lines: 10000
    suppressions:
      - {id: ruff/E501, path: "legacy/**", reason: To be reformatted, expires: 2027-03-31}
