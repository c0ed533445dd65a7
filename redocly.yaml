extends:
  - recommended-strict
apis:
  mastermind:
    root: openapi/openapi.json
  portable:
    root: openapi/openapi.portable.json
rules:
  # The package names no licence.
  info-license: off
  info-license-strict: off
  no-invalid-media-type-examples: error
  no-invalid-schema-examples: error
  operation-description: error
  parameter-description: error
telemetry: off
