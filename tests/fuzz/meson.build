fuzz_sources = files('fuzz-check.c')

test('test-fuzz-check',
  executable('test-fuzz-check', 'test-fuzz-check.c', fuzz_sources, dependencies: support_dep),
  suite: 'fuzz',
  kwargs: test_options,
)

# Needs clang; docs/checking.md has the commands.
if cc.get_id() == 'clang'
  executable('fuzz-check', fuzz_sources,
    dependencies: support_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
