core_tests += [
  'tiling/check/test-check-forms',
  'tiling/check/test-check-random',
  'tiling/check/test-check-verdicts',
]
