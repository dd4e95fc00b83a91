core_tests += [
  'tiling/test-board',
]

subdir('puzzle')

subdir('check')
