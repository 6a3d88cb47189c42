# Each folder adds its sources, and the libraries that only those sources need: to core_* if they are part of the
# simulation, and otherwise to argand_*.
core_sources = []
core_private_deps = [fmt_dep, xxhash_dep]
argand_sources = []
argand_private_deps = [fmt_dep, xxhash_dep]
foreach part : ['base', 'platform', 'asset_files', 'math', 'tasks', 'bullets', 'world', 'assets', 'replay', 'game',
  'analysis', 'testing', 'bulletml', 'host']
  subdir(part)
endforeach

argand_includes = include_directories('..')
library_options = {
  'include_directories': argand_includes,
  'implicit_include_directories': false,
  'cpp_args': ['-fno-semantic-interposition', '-fno-plt'],
  'link_args': ['-Wl,-Bsymbolic-functions'],
  'install': true,
}

core_lib = shared_library('argand-core', core_sources, dependencies: core_private_deps, kwargs: library_options)
core_dep = declare_dependency(link_with: core_lib, include_directories: argand_includes, compile_args: exact_flags)
meson.override_dependency('argand-core', core_dep)

argand_lib = shared_library('argand', argand_sources, dependencies: [core_dep, argand_private_deps],
  install_rpath: '$ORIGIN', kwargs: library_options)
argand_dep = declare_dependency(link_with: argand_lib, dependencies: core_dep)
meson.override_dependency('argand', argand_dep)

# This tells the program in a build folder where the headers are.
configure_file(input: 'headers.path.in', output: 'headers.path', configuration: {'HEADERS': meson.project_source_root() / 'src'})
