argand_sources += files('envelope.cpp', 'replay.cpp', 'session.cpp')
argand_private_deps += zstd_dep
