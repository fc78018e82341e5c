version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - errorlint
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    errcheck:
      # A buffered writer keeps its first error for Flush, and a failed terminal cannot be told so.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: exported
          arguments: [disable-stuttering-check]
        - name: package-comments
        - name: error-return
        - name: indent-error-flow
        - name: receiver-naming
        - name: var-naming
    staticcheck:
      # "all" keeps SA1019 on: much of Ebitengine's older API is deprecated and still compiles.
      # The comment checks are revive's, and the QF checks are matters of taste.
      checks: [all, -ST1000, -ST1003, -ST1020, -ST1021, -ST1022, "-QF*"]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
