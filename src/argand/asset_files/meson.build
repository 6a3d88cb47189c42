core_sources += files('disk.cpp', 'picture.cpp', 'png.cpp', 'sheet_mask.cpp', 'source.cpp', 'sprite_art.cpp', 'text_file.cpp')
core_private_deps += [iconv_dep, jpeg_dep, png_dep]
argand_sources += files('font_file.cpp')
