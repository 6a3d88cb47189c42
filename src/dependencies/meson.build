# Every library that Argand builds on. tools/packages has their Debian names.

fmt_dep = dependency('fmt', include_type: 'system')
# Without this target, Highway 1.0.3 refuses -march=native on a CPU that has it.
hwy_dep = declare_dependency(dependencies: dependency('libhwy', include_type: 'system'), compile_args: '-DHWY_WANT_AVX3_DL')
png_dep = dependency('libpng', include_type: 'system')
pugixml_dep = dependency('pugixml', include_type: 'system')
sleef_dep = dependency('sleef', include_type: 'system')
stb_dep = dependency('stb', include_type: 'system')
tbb_dep = dependency('tbb', include_type: 'system')
xxhash_dep = dependency('libxxhash', include_type: 'system')
zstd_dep = dependency('libzstd', include_type: 'system')

if get_option('window')
  epoxy_dep = dependency('epoxy', include_type: 'system')
  glm_dep = dependency('glm', include_type: 'system')
  sdl2_dep = dependency('sdl2', include_type: 'system')
endif

if not builds_program
  subdir_done()
endif

cli11_dep = dependency('CLI11', include_type: 'system')
json_dep = dependency('nlohmann_json', include_type: 'system')
threads_dep = dependency('threads')

if get_option('window')
  toml_dep = dependency('tomlplusplus', include_type: 'system')
  cxx.has_header('cereal/cereal.hpp', required: true)
  fontconfig_dep = dependency('fontconfig', include_type: 'system')
  imgui_dep = dependency('imgui', include_type: 'system')
endif
