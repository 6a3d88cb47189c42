# All that a game needs to be played. It uses nothing of src/app.
player_sources = files('words/language.cpp')
foreach part : ['store', 'window', 'hud', 'shell']
  subdir(part)
endforeach

player_deps = [render_dep, audio_dep, words_dep, fmt_dep]
player_lib = static_library('player', player_sources, dependencies: [player_deps, toml_dep])
player_dep = declare_dependency(link_with: player_lib, dependencies: player_deps)
