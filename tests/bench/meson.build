# `ninja -C build benchmarks` builds these; docs/performance.rst says how to run them.
benchmark_dep = dependency('benchmark', version: '>=1.5', include_type: 'system', required: get_option('tests'))
if not benchmark_dep.found()
  subdir_done()
endif

plain_array_lib = static_library('plain_array', 'plain_array.cpp', dependencies: argand_dep,
  cpp_args: cxx.get_supported_arguments('-march=native', '-ffp-contract=fast', '-fno-rounding-math', '-ftree-vectorize'),
  build_by_default: false)

# Each NAME_bench.cpp, with what it needs beside the library.
benches = {'analysis': [], 'behaviour': [], 'game': [app_dep], 'pool': [], 'sheets': []}
if libbulletml_dep.found()
  benches += {'bulletml': [bulletml_reference_dep]}
endif
if get_option('window')
  benches += {'render': [render_dep], 'shell': [window_dep], 'tween': [render_dep]}
endif
if builds_workbench
  benches += {'workbench': [window_dep, program_dep]}
endif

benchmarks = []
foreach name, needs : benches
  benchmarks += executable(name + '_bench', name + '_bench.cpp', link_with: plain_array_lib,
    dependencies: [argand_dep, fmt_dep, benchmark_dep, needs], include_directories: '..', build_by_default: false)
endforeach
alias_target('benchmarks', benchmarks)
