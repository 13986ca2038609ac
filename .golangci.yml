version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      # A new kind of animal must be met in every switch on the kind, even in one with a default.
      check: [switch, map]
      ignore-enum-types: "^(?:[^p]|p[^e]|petpreview/[^e]|petpreview/engine\\.(?:[^K]|Kind.))"
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
