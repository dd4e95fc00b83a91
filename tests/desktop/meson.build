# These look at the project's files, so one build's run of them stands for all.
file_options = {'env': window_environment, 'suite': 'files'}

test('potfiles', find_program('check-potfiles'), args: xgettext_arguments, kwargs: file_options)
test('catalogs', find_program('check-catalogs'), args: xgettext_arguments, kwargs: file_options)

test('schema', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_source_root() / 'data'],
  kwargs: file_options,
)

# The test's name, the validator that it needs, the program, and its arguments.
validations = [
  ['desktop-file', 'desktop-file-validate', 'desktop-file-validate', [desktop_file]],
  ['metainfo', 'appstreamcli', 'check-metainfo', [metainfo_file, meson.project_version()]],
  ['man-pages', 'mandoc', 'check-man-pages', [tromino, tromino_cli]],
  ['icon', 'rsvg-convert', 'rsvg-convert', ['--format=pdf', '--output=icons.pdf', app_icons]],
  ['rendered-icons', 'compare', 'check-icons', []],
]

foreach validation : validations
  if find_program(validation[1], required: false).found()
    test(validation[0], find_program(validation[2]),
      args: validation[3],
      depends: compiled_schema,
      kwargs: file_options,
    )
  else
    warning('The @0@ test needs @1@; ./run test installs it'.format(validation[0], validation[1]))
  endif
endforeach

if not has_display_tools
  subdir_done()
endif

translated_environment = window_environment
translated_environment.set('TROMINO_LOCALEDIR', meson.project_build_root() / 'po')

registry = find_program('at-spi2-registryd', dirs: ['/usr/libexec', '/usr/lib'], required: false)

if find_program('weston', required: false).found()
  test('wayland', find_program('check-wayland'),
    args: tromino,
    depends: compiled_schema,
    env: window_environment,
    suite: 'desktop',
    timeout: test_options['timeout'],
  )
else
  warning('The Wayland test needs weston; ./run test installs it')
endif

test('launch', with_display,
  args: [files('check-launch'), tromino, registry.found() ? registry.full_path() : []],
  depends: [compiled_schema, catalogs],
  env: translated_environment,
  suite: 'desktop',
  timeout: test_options['timeout'],
)

window_options = {'protocol': 'tap',  'timeout': test_options['timeout']}

test_fit = executable('test-fit', 'test-fit.c', 'test-views.c', dependencies: driver_dep)
foreach language : ['en'] + languages
  language_environment = translated_environment
  language_environment.set('LANGUAGE', language)
  test('test-fit-' + language, with_display,
    args: test_fit,
    depends: [compiled_schema, catalogs],
    env: language_environment,
    suite: language in ['en', 'zh_CN'] ? 'desktop' : 'other-languages',
    kwargs: window_options,
  )
endforeach

if registry.found()
  test('test-accessibility', with_display,
    args: executable('test-accessibility', 'test-accessibility.c', 'test-views.c',
      c_args: '-DREGISTRY_PROGRAM="@0@"'.format(registry.full_path()),
      dependencies: driver_dep,
    ),
    depends: compiled_schema,
    env: window_environment,
    suite: 'desktop',
    kwargs: window_options,
  )
else
  warning('The accessibility test needs at-spi2-core; ./run test installs it')
endif
