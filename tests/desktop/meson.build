desktop_options = {'env': window_environment, 'suite': 'desktop'}

test('potfiles', find_program('check-potfiles'), args: xgettext_arguments, kwargs: desktop_options)
test('catalogs', find_program('check-catalogs'), args: xgettext_arguments, kwargs: desktop_options)

test('schema', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_source_root() / 'data'],
  kwargs: desktop_options,
)

# The test's name, the validator that it needs, the program, and its arguments.
validations = [
  ['desktop-file', 'desktop-file-validate', 'desktop-file-validate', [desktop_file]],
  ['metainfo', 'appstreamcli', 'check-metainfo', [metainfo_file, meson.project_version()]],
  ['man-pages', 'mandoc', 'check-man-pages', [tromino, tromino_cli]],
  ['icon', 'rsvg-convert', 'rsvg-convert', ['--format=pdf', '--output=icons.pdf', app_icons]],
]

foreach validation : validations
  if find_program(validation[1], required: false).found()
    test(validation[0], find_program(validation[2]),
      args: validation[3],
      depends: compiled_schema,
      kwargs: desktop_options,
    )
  else
    warning('The @0@ test needs @1@; ./run test installs it'.format(validation[0], validation[1]))
  endif
endforeach
