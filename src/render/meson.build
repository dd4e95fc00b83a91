render_dependencies = [
  core_dep,
  dependency('cairo', version: '>= 1.16'),
  dependency('cairo-pdf'),
  dependency('pangocairo'),
  dependency('zlib'),
]

render_sources = []

subdir('board')
subdir('canvas')
subdir('diagrams')
subdir('export')
subdir('handouts')

render_library = static_library('tromino-render', render_sources,
  dependencies: render_dependencies,
)

render_dep = declare_dependency(
  link_with: render_library,
  dependencies: render_dependencies,
)
