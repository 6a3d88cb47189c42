store_sources = files('bindings.cpp', 'formats.cpp', 'scores.cpp', 'settings.cpp')
store_deps = [sdl2_dep, toml_dep]
window_sources += [store_sources, files('store.cpp')]
window_deps += store_deps
