core_tests += [
  'tiling/test-board',
]
