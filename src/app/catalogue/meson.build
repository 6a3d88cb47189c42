# Builds the patterns and the demo game into one table, for the program, the tests and the benchmarks.
wrap = find_program('wrap')
catalogue_sources = files('catalogue.cpp', 'released.cpp')
declarations = []
rows = []
foreach shelf, names : {'gallery': gallery_patterns, 'stages': demo_patterns}
  foreach name : names
    path = (shelf == 'gallery' ? 'patterns' : 'patterns/demo') / name + '.cpp'
    catalogue_sources += custom_target(input: '../../..' / path, output: 'shipped_' + name + '.cpp',
      command: [wrap, '@INPUT@', path, name, shelf], capture: true, depend_files: demo_headers.get(name, []))
    declarations += 'namespace shipped_@0@ { extern const argand::app::Shipped catalogue_row; }'.format(name)
    rows += 'shipped_@0@::catalogue_row'.format(name)
  endforeach
endforeach
catalogue_sources += configure_file(input: 'table.cpp.in', output: 'table.cpp',
  configuration: {'DECLARATIONS': '\n'.join(declarations), 'ROWS': ', '.join(rows)})

demo_includes = []
foreach name : demo_sources
  demo_includes += '#include "demo/@0@.cpp"'.format(name)
endforeach
catalogue_sources += configure_file(input: 'demo.cpp.in', output: 'demo.cpp',
  configuration: {'INCLUDES': '\n'.join(demo_includes)})

catalogue_lib = static_library('catalogue', catalogue_sources,
  include_directories: include_directories('../../../patterns'),
  dependencies: [argand_dep, fmt_dep, xxhash_dep],
  override_options: get_option('optimization') == '3' ? ['optimization=2'] : [])
catalogue_dep = declare_dependency(link_with: catalogue_lib, dependencies: argand_dep)
