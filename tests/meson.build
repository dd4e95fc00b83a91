test_environment = environment({
  'G_DEBUG': 'fatal-warnings',
  'GSETTINGS_BACKEND': 'memory',
  # No test needs the machine's modules, and GIO leaks one that is newer than their cache.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'TROMINO_CLI': tromino_cli.full_path(),
  # Without these two, the sanitizers miss leaks and carry on after undefined behavior.
  'G_SLICE': 'always-malloc',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
})

# Property tests draw from g_test_rand_*(), so one seed fixes them all.
test_options = {
  'args': ['--seed=R02S00000001000000020000000300000004'],
  'env': test_environment,
  'protocol': 'tap',
  'timeout': 900,
}

subdir('support')
subdir('core')

if host_machine.system() == 'windows'
  subdir('windows')
  subdir_done()
endif

subdir('render')
subdir('cli')
subdir('window')
subdir('bench')
subdir('fuzz')
subdir('desktop')
