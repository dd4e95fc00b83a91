# Calls go one way, app and cli -> render -> core: no layer is handed a dependency above it.
subdir('core')
subdir('render')
subdir('cli')
subdir('app')
