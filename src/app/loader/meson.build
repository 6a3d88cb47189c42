# Patterns are compiled by the compiler itself, not through a cache that stands before it.
compiler_words = []
foreach word : cxx.cmd_array()
  compiler_words += word.endswith('ccache') ? [] : word
endforeach
sanitizers = get_option('b_sanitize')
app_sources += files('archive.cpp', 'cache.cpp', 'compiler.cpp', 'compiler_choice.cpp', 'definitions.cpp',
  'diagnostics.cpp', 'excerpt.cpp', 'game_choice.cpp', 'game_folder.cpp', 'game_library.cpp', 'game_toolchain.cpp',
  'linking.cpp', 'loader.cpp', 'mistakes.cpp', 'old_cache.cpp', 'parallel.cpp', 'portability.cpp', 'recipe.cpp', 'review.cpp',
  'snapshot.cpp', 'snapshot_file.cpp', 'source.cpp', 'toolchain.cpp', 'unportable.cpp')
app_sources += configure_file(input: 'build_facts.hpp.in', output: 'build_facts.hpp', configuration: {
  'COMPILER': ' '.join(compiler_words),
  'SANITIZERS': sanitizers == 'none' ? '' : '-fsanitize=' + sanitizers,
  'LIBDIR': get_option('prefix') / get_option('libdir'),
  'DATADIR': get_option('prefix') / get_option('datadir'),
  'INCLUDEDIR': get_option('prefix') / get_option('includedir')})
