# Without OpenGL a window opens several times sooner under Xvfb.
window_environment = test_environment
window_environment.set('GSETTINGS_SCHEMA_DIR', schema_folder)
window_environment.set('G_ENABLE_DIAGNOSTIC', '1')
if dependency('gtk4').version().version_compare('>= 4.16')
  window_environment.set('GDK_DISABLE', 'gl,vulkan')
  window_environment.set('GDK_DEBUG', 'no-portals')
else
  window_environment.set('GDK_DEBUG', 'gl-disable')
endif

with_display = find_program('with-display')

driver_dep = declare_dependency(
  link_with: static_library('test-driver', 'test-driver.c',
    dependencies: [app_dependencies, support_dep],
  ),
  dependencies: [app_dep, support_dep],
  include_directories: include_directories('.'),
)

# The test's name, and whether it meets a leak that judge-leaks excuses, as in a dialog of GTK's.
window_tests = {
  'test-window-random': true,
  'test-window-board': false,
  'test-window-steps': true,
  'test-window-shapes': true,
  'test-window-export': true,
  'test-window-play': true,
  'test-window-desktop': true,
  'test-window-layout': false,
  'test-window-menus': false,
  'test-window-motion': false,
  'test-window-portal': true,
  'test-window-check': true,
  'test-window-judge': true,
  'test-window-lessons': true,
  'test-window-partitions': true,
  'test-window-fill-bar': true,
}
checks_leaks = get_option('b_sanitize').contains('address')

foreach name, toolkit_leaks : window_tests
  program = executable(name, name + '.c', dependencies: driver_dep)
  test(name, with_display,
    args: [checks_leaks and toolkit_leaks ? files('judge-leaks') : [], program, test_options['args']],
    depends: compiled_schema,
    env: window_environment,
    protocol: 'tap',
    suite: 'window',
    timeout: test_options['timeout'],
  )
endforeach
