core_tests += [
  'text/test-number',
]
