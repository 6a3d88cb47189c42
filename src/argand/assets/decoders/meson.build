argand_sources += files('../audio_files.cpp', 'decoder.cpp', 'loop.cpp', 'mp3.cpp', 'ogg.cpp', 'wav.cpp')
argand_private_deps += [mpg123_dep, ogg_dep, sndfile_dep, vorbisfile_dep]
