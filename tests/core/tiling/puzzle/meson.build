core_tests += [
  'tiling/puzzle/test-history',
  'tiling/puzzle/test-position',
  'tiling/puzzle/test-completion',
]
