# Each folder adds its sources, and the libraries that only those sources need.
argand_sources = []
argand_private_deps = [fmt_dep, xxhash_dep]
foreach part : ['base', 'math', 'tasks', 'bullets', 'world', 'game', 'replay', 'analysis', 'testing', 'bulletml', 'host']
  subdir(part)
endforeach

argand_includes = include_directories('..')
argand_lib = shared_library('argand', argand_sources,
  include_directories: argand_includes,
  implicit_include_directories: false,
  dependencies: argand_private_deps,
  cpp_args: ['-fno-semantic-interposition', '-fno-plt'],
  link_args: ['-Wl,-Bsymbolic-functions'],
  install: true)
argand_dep = declare_dependency(link_with: argand_lib, include_directories: argand_includes, compile_args: exact_flags)
meson.override_dependency('argand', argand_dep)

# This tells the program in a build folder where the headers are.
configure_file(input: 'headers.path.in', output: 'headers.path', configuration: {'HEADERS': meson.project_source_root() / 'src'})
