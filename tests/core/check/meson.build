core_tests += [
  'check/test-check-damage',
  'check/test-check-forms',
  'check/test-check-mistakes',
  'check/test-check-random',
  'check/test-check-verdicts',
]
