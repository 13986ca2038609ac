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
    - lll
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      # This is what points to each switch that a new kind of animal must be added to.
      default-signifies-exhaustive: true
    lll:
      line-length: 120
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      - linters: [lll]
        path: _test\.go$
      # A flag's help is a struct tag, which cannot be wrapped.
      - linters: [lll]
        source: 'help:".*`$'
formatters:
  enable:
    - gofmt
