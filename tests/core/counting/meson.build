core_tests += [
  'counting/test-enumerator',
  'counting/test-fill-bar',
  'counting/test-growth',
  'counting/test-long-work',
  'counting/test-part-limits',
  'counting/test-partitions',
  'counting/test-roots',
]
