core_tests += [
  'tiling/test-board',
  'tiling/test-coloring',
]

subdir('puzzle')

subdir('check')
