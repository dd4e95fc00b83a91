core_tests += [
  'text/test-grid-writer',
  'text/test-number',
]
