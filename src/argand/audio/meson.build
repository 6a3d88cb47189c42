audio_lib = static_library('audio', 'arranger.cpp', 'check.cpp', 'clip_cache.cpp', 'file_reader.cpp', 'mixer.cpp',
  'music_stream.cpp', 'speaker.cpp', 'track.cpp', 'voice.cpp',
  dependencies: [argand_dep, sdl2_dep, speexdsp_dep, fmt_dep, threads_dep])
audio_dep = declare_dependency(link_with: audio_lib, dependencies: [argand_dep, sdl2_dep, threads_dep])
