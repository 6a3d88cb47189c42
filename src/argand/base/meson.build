core_sources += files('assets.cpp', 'digest.cpp', 'error.cpp', 'png.cpp', 'sheet_mask.cpp')
core_private_deps += png_dep
