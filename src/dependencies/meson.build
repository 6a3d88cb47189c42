# Every library that Argand builds on, with the least version that has all that we call. docs/building.rst says which
# calls those are, and tools/packages has the Debian names.

min_compilers = {'clang': '>=19', 'gcc': '>=16'}
if not cxx.version().version_compare(min_compilers.get(cxx.get_id(), '>=0'))
  error('@0@ @1@ is too old for Argand: set CXX to GCC 16 or later, or to Clang 19 or later'.format(cxx.get_id(), cxx.version()))
endif

fmt_dep = dependency('fmt', version: '>=8.1', include_type: 'system')
# Without this target, Highway 1.0.3 refuses -march=native on a CPU that has it.
hwy_dep = declare_dependency(dependencies: dependency('libhwy', version: '>=1.0', include_type: 'system'),
  compile_args: '-DHWY_WANT_AVX3_DL')
iconv_dep = dependency('iconv')
jpeg_dep = dependency('libjpeg', version: '>=1.5', include_type: 'system')  # libjpeg-turbo
json_dep = dependency('nlohmann_json', version: '>=3.9', include_type: 'system')
mpg123_dep = dependency('libmpg123', version: '>=1.27', include_type: 'system')
ogg_dep = dependency('ogg', version: '>=1.3', include_type: 'system')
png_dep = dependency('libpng', version: '>=1.6.22', include_type: 'system')
pugixml_dep = dependency('pugixml', version: '>=1.10', include_type: 'system')
sndfile_dep = dependency('sndfile', version: '>=1.0.28', include_type: 'system')
sleef_dep = dependency('sleef', version: '>=3.4', include_type: 'system')
tbb_dep = dependency('tbb', version: '>=2021.1', include_type: 'system')
vorbisfile_dep = dependency('vorbisfile', version: '>=1.3', include_type: 'system')
xxhash_dep = dependency('libxxhash', version: '>=0.8', include_type: 'system')
zstd_dep = dependency('libzstd', version: '>=1.3', include_type: 'system')

if get_option('window')
  epoxy_dep = dependency('epoxy', version: '>=1.3', include_type: 'system')
  glm_dep = dependency('glm', version: '>=0.9.9', include_type: 'system')
  text_deps = [
    dependency('freetype2', version: '>=21.0.15', include_type: 'system'), # FreeType 2.8.1
    dependency('harfbuzz', version: '>=1.9', include_type: 'system'),
    dependency('libunibreak', version: '>=1.1', include_type: 'system')]
  sdl2_dep = dependency('sdl2', version: '>=2.0.18', include_type: 'system')
  speexdsp_dep = dependency('speexdsp', version: '>=1.2', include_type: 'system')
endif

if not builds_program
  subdir_done()
endif

cli11_dep = dependency('CLI11', version: '>=2.0', include_type: 'system')
threads_dep = dependency('threads')
toml_dep = dependency('tomlplusplus', version: '>=3.0', include_type: 'system')

builds_workbench = false
if not get_option('window')
  subdir_done()
endif

# Only the workbench needs these, so without one of them all the rest is still built.
workbench = get_option('workbench')
fontconfig_dep = dependency('fontconfig', version: '>=2.11', include_type: 'system', required: workbench)
imgui_dep = dependency('imgui', version: '>=1.86', include_type: 'system', required: workbench)
workbench_lacks = []
foreach name, found : {
  'Dear ImGui 1.86 or later': imgui_dep.found(),
  'Fontconfig 2.11 or later': fontconfig_dep.found(),
  'cereal 1.3 or later': cxx.has_header('cereal/version.hpp', required: workbench),
}
  workbench_lacks += found ? [] : name
endforeach
builds_workbench = workbench_lacks.length() == 0
summary('workbench', builds_workbench, bool_yn: true)
