argand_sources += files('envelope.cpp', 'kept_sources.cpp', 'replay.cpp', 'session.cpp')
argand_private_deps += zstd_dep
