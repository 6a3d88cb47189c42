# An outside program cannot link a library that was built with sanitizers, and the arena needs SDL.
if get_option('b_sanitize') != 'none' or not get_option('window')
  subdir_done()
endif

package_check = find_program('check')
package_options = {'env': {'CXX': ' '.join(cxx.cmd_array())}, 'depends': programs, 'timeout': 600}
test('install', package_check, args: ['build', meson.project_build_root()], kwargs: package_options)
if find_program('cmake', version: '>=4.4', required: false).found()
  test('install for CMake', package_check, args: ['cmake', meson.project_build_root()], kwargs: package_options)
endif
