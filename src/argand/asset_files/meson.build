core_sources += files('disk.cpp', 'png.cpp', 'sheet_mask.cpp', 'source.cpp', 'sprite_art.cpp', 'text_file.cpp')
core_private_deps += [iconv_dep, png_dep]

# This holds the code of stb_image, whose names and macros must stay out of any unity file.
picture_lib = static_library('picture', 'picture.cpp', include_directories: '../..', implicit_include_directories: false,
  dependencies: [fmt_dep, stb_dep], pic: true)
core_private_deps += declare_dependency(link_whole: picture_lib)
