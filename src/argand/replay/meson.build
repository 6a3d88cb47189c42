argand_sources += files('basic_session.cpp', 'default_state.cpp', 'envelope.cpp', 'kept_sources.cpp', 'replay.cpp')
argand_private_deps += zstd_dep
