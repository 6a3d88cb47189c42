subdir('catalogue')

# Each folder adds its sources and libraries: to app_* if they run headless, to window_* if they need SDL or OpenGL.
app_sources = []
app_deps = [catalogue_dep, fmt_dep, xxhash_dep, threads_dep, words_dep]
foreach part : ['cli', 'loader', 'replay', 'check']
  subdir(part)
endforeach
install_subdir('../../patterns/template', install_dir: get_option('datadir') / 'argand')
app_lib = static_library('app', app_sources, dependencies: app_deps, link_with: parser_lib)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_deps)

if get_option('window')
  window_deps += [app_dep, player_dep]
  foreach part : ['export', 'play', 'workbench']
    subdir(part)
  endforeach
  window_lib = static_library('window', window_sources, dependencies: window_deps)
  window_dep = declare_dependency(link_with: window_lib, dependencies: window_deps)
  install_data('argand.desktop', install_dir: get_option('datadir') / 'applications')
  install_data('argand.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
endif
