audio_lib = static_library('audio', 'arranger.cpp', 'check.cpp', 'mixer.cpp', 'speaker.cpp', 'voice.cpp',
  dependencies: [argand_dep, sdl2_dep, fmt_dep, threads_dep])
audio_dep = declare_dependency(link_with: audio_lib, dependencies: [argand_dep, sdl2_dep, threads_dep])
