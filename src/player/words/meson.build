# All but language.cpp need no window, so headless commands check a game's font and translation with them.
words_lib = static_library('words', 'language_files.cpp', 'phrases.cpp', 'translation.cpp', 'words.cpp',
  dependencies: [argand_dep, fmt_dep, toml_dep])
words_dep = declare_dependency(link_with: words_lib, dependencies: argand_dep)
